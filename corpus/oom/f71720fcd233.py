# A trace function sees reduce() import functools.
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
    parser = pyexpat.ParserCreate(None, None)
    parser.EndCdataSectionHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.buffer_size = 4
    parser.EndElementHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.buffer_text = 2
    parser.SetBase('base')
    parser.StartNamespaceDeclHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    try:
        observe(parser.Parse(b'<b\x20b="1" xmlns:p="u" p:c="\r\n"/>', 1))
    finally:
        observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
        parser = None
except Exception as error:
    print 'raised', repr(error)
try:
    observe(NotImplementedError('a', frozenset()))
except Exception as error:
    print 'raised', repr(error)
