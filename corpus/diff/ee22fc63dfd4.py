"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {(-9223372036854775807 - 1): ' ', 'a b  c': -2}
try:
    print repr((-3 ** 99) / ((len([]) | 7) and next(iter(u''), (9223372036854775808 - (2 ** 3 + 1L)))))
except Exception as error:
    print 'raised', repr(error)
try:
    [any2, (any3, any4)] = ((-0 + 6.5j) + hash('ab')), (frozenset('ab'), [3, 1, 2][7])
    any2, any3, any4 = any4, any2, any3
    any2, any3 = any3, any2
    print repr((any2, any3, any4))
except Exception as error:
    print 'raised', repr(error)
try:
    import pyexpat
    parser = pyexpat.ParserCreate(None, ':')
    parser.StartCdataSectionHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.CommentHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.UseForeignDTD()
    parser.UnparsedEntityDeclHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.StartCdataSectionHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.NotStandaloneHandler = None
    parser.StartElementHandler = lambda *event: setattr(parser, 'StartNamespaceDeclHandler', None) or 1
    try:
        observe(parser.ParseFile(__import__('cStringIO').StringIO(b'<b/>')))
    finally:
        observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
        parser = None
except Exception as error:
    print 'raised', repr(error)
