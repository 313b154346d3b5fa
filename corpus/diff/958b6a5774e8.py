def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
import _collections
import _collections
try:
    def varied530(a, b=-19L, *tuple531, **dict532):
        try:
            print 191
            try:
                observe(_collections.deque((frozenset('ab') ^ {1, 2, 3}), 2))
            finally:
                print 184
                print repr((+65535))
        except StandardError as error:
            print 'raised', repr(error)
        else:
            print 120
        finally:
            try:
                print repr(tuple531)
            finally:
                print ([-7218, 6, 5, 1] in {'a': 3, 'b': 1, 1: True})
        return cmp('a', ((255 << 2) / 7))
        return a, b, tuple531, sorted(dict532.items())
    print repr(varied530(9.30e-12, **{'b': '\'X', 'c': 9223372036854775807}))
except Exception as error:
    print 'raised', repr(error)
try:
    import pyexpat
    parser = pyexpat.ParserCreate(None, None)
    parser.CharacterDataHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.CommentHandler = lambda *event: setattr(parser, 'StartElementHandler', None) or 1
    parser.CommentHandler = None
    parser.returns_unicode = 2
    try:
        observe(map(parser.Parse, b'<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e "\x20"><!ENTITY e SYSTEM "f">]><b xmlns:p="urn:p">&lt;]]>\xc3\xa9\r\n&lt;</b>')[:1], parser.Parse(b'', 1))
    finally:
        observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
        parser = None
except Exception as error:
    print 'raised', repr(error)
