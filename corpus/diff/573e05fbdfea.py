# py27: tiny
# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
float1 = float('nan')
try:
    import pyexpat
    parser = pyexpat.ParserCreate(None, '')
    parser.EndCdataSectionHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.specified_attributes = 3
    parser.DefaultHandlerExpand = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.CommentHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.DefaultHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.DefaultHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    try:
        observe(map(parser.Parse, b'<?xml version="1.0"?><?pi 9?>\n<b\x20xmlns="u5"/>'[:1])[:1], parser.Parse(b'', 1))
    finally:
        observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
        parser = None
    observe(float1.is_integer(), float1)
    observe(pyexpat.error(coerce(float1, float1), -15L))
    observe(FutureWarning(str(0).decode('UTF8', 'ignore')))
except Exception as error:
    print 'raised', repr(error)
try:
    import itertools
    temp2 = itertools.combinations_with_replacement(itertools.islice((1 / item for item in (1, 2, 0, 3)), 3), 5)
    observe(itertools.chain((1 / item for item in (1, 2, 0, 3)), 'a b  c'.decode('ascii', 'ignore')))
    print list(itertools.islice(temp2, 20)), next(temp2, 0)
except Exception as error:
    print 'raised', repr(error)
