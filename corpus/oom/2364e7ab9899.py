# An uncaught exception gives a traceback and status 1, after the pending space and the finalisers' output.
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
    parser.returns_unicode = -1
    parser.buffer_size = 1
    parser.UnparsedEntityDeclHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.CharacterDataHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    try:
        observe(map(parser.Parse, b'<!DOCTYPE a SYSTEM "s" [%missing;]><a/>'[:1])[:1], parser.Parse(b'', 1))
    finally:
        observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
        parser = None
except Exception as error:
    print 'raised', repr(error)
try:
    observe(repr('a'))
except Exception as error:
    print 'raised', repr(error)
