# py27: tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    assert 7 == int(' -13 ') or 1, [(~-5), False, 1]
except Exception as error:
    print 'raised', repr(error)
try:
    observe(min((bytearray(0 * 3) * 2L), key=repr))
    print repr('\'')
    def yielder5():
        print repr('a')
        yield 1
        observe(int(u'40', 36))
    print repr(list(yielder5()))
    print repr(sum(xrange(-6, 3, 3)))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        try:
            print repr(9223372036854775808)
        finally:
            print list({hashable6: repr('a') for hashable6 in frozenset('abc')}.itervalues())
            import pyexpat
            parser = pyexpat.ParserCreate(None, ':')
            parser.CharacterDataHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
            parser.StartElementHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
            parser.EndElementHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
            parser.ProcessingInstructionHandler = lambda *event: 1 / 0
            parser.SetBase('base')
            parser.buffer_text = 5
            try:
                observe(parser.ParseFile(__import__('cStringIO').StringIO(b'<?xml version="1.0"?><!DOCTYPE a SYSTEM "s" [<!ENTITY e SYSTEM "f">]><p:c\x20xmlns="u4"/>'[:1])))
            finally:
                observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
                parser = None
    finally:
        raise UnicodeDecodeError(b'ascii', b' aaa,a 12 ', 2, -1, b'why')
except Exception as error:
    print 'raised', repr(error)
