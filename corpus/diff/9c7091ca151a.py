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
    parser = pyexpat.ParserCreate(None, '')
    parser.SetParamEntityParsing(2)
    parser.EndNamespaceDeclHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.buffer_text = 5
    parser.SetParamEntityParsing(4)
    parser.buffer_text = 1
    try:
        observe(parser.ParseFile(__import__('cStringIO').StringIO(b'<a xmlns:p="urn:p"><!--&#x20ac;-->\xc3\xa9\xc3\xa9<a\x20k="\xc3\xa9">&#x20ac;</a></a>&#x20ac;\n')))
    finally:
        observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
        parser = None
except Exception as error:
    print 'raised', repr(error)
try:
    observe((({1, 2, 3}).difference()).update(()))
except Exception as error:
    print 'raised', repr(error)
