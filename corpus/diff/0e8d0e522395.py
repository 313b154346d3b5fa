def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
tuple24 = (' Eggs,Eggs aaa ', u' b \U0001f600')
try:
    temp34 = {'a': ('b' + ('ab' * 1))[:-1]}
    print repr(temp34.get('b')), len(temp34)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(LookupError())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(filter(repr, 'a'))
    try:
        try:
            try:
                raise UnicodeEncodeError(-2)
            finally:
                print repr([])
            print (float('-inf') - -6)
        except (IndexError, ValueError) as error:
            print 'raised', repr(error)
        else:
            print repr(tuple24)
        finally:
            print 106
            import sys
            record35 = sys.long_info
            observe(record35 * 2)
        def unary36(any37):
            return 017
            return any37
        print repr(unary36(91185974))
    finally:
        print list(reversed(xrange(9223372036854775805, 9223372036854775807)))
    print repr([{0: 'x', 8: 'y'}.keys(), 18446744073709551615, 1.0e1])
    print (tuple24[:0] + tuple24)
except Exception as error:
    print 'raised', repr(error)
try:
    for int38 in range(2):
        print 165
        import pyexpat
        parser = pyexpat.ParserCreate(None, None)
        parser.CharacterDataHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
        parser.DefaultHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
        parser.CharacterDataHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
        parser.StartNamespaceDeclHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
        parser.EndElementHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
        parser.UseForeignDTD()
        parser.CharacterDataHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
        try:
            observe(parser.Parse(b'<?xml version="1.0" encoding="ascii" standalone="no"?><!DOCTYPE a PUBLIC "p" "s"><\xc3\xa9/>', 1))
        finally:
            observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
            parser = None
except Exception as error:
    print 'raised', repr(error)
