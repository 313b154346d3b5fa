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
    import pyexpat
    parser = pyexpat.ParserCreate(None, ' ')
    parser.ExternalEntityRefHandler = lambda context, *ids: parser.ExternalEntityParserCreate(context).Parse(b'\n<b/>' if context else b'<!ATTLIST a k CDATA "4" n (x|y) #IMPLIED>', 1)
    parser.DefaultHandlerExpand = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.StartElementHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.UnparsedEntityDeclHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.CharacterDataHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    try:
        observe(map(parser.Parse, b'<!DOCTYPE a SYSTEM "s" [<!ENTITY % p "<!--c-->">%p;]><a\x20b="1" xmlns:p="u" p:c="\n">\na1_</a>')[:1], parser.Parse(b'', 1))
    finally:
        observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
        parser = None
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    temp1 = ((-9223372036854775807 - 1) // -1)
    temp1 *= 1
    print repr(temp1)
except Exception as error:
    print 'raised', repr(error)
