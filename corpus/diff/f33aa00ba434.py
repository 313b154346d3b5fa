"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    def varied14(a, b='\tspam', *tuple15, **dict16):
        print cmp(u'', 'ab'[1:])
        return a, b, tuple15, sorted(dict16.items())
    print repr(varied14(127, ([2, 0, 3, -1] * 1), slice(-1), [u'']))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({'a': 128, 'b': (), 1: ()}).copy())
except Exception as error:
    print 'raised', repr(error)
try:
    import pyexpat
    parser = pyexpat.ParserCreate(None, None)
    parser.buffer_text = 0
    parser.CommentHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.XmlDeclHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.StartElementHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.StartCdataSectionHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    try:
        observe(parser.Parse(b'<a\x20xmlns="u7">a&#x20ac;</a>', 1))
    finally:
        observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
        parser = None
except Exception as error:
    print 'raised', repr(error)
