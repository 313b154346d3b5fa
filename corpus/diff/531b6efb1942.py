# py27: collect pools-off tiny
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
    parser.AttlistDeclHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.SkippedEntityHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.StartElementHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.SetBase('base')
    parser.NotStandaloneHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.AttlistDeclHandler = lambda *event: observe(event, parser.GetInputContext(), parser.buffer_used) or 2
    try:
        observe(map(parser.Parse, b'<b\x20b="1" xmlns:p="u" p:c="\n"/>')[:1], parser.Parse(b'', 1))
    finally:
        observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
        parser = None
except Exception as error:
    print 'raised', repr(error)
try:
    print 'a'
    try:
        try:
            raise IndexError, (u'\n', 1), None
        except StandardError, error:
            print type(error).__name__[:3], len(error.args)
            temp1 = 3
            while temp1:
                temp1 -= 1
                break
            else:
                print 2.5
                observe(({1: 2}.viewkeys()).__rand__(dict.fromkeys(bytearray(b'ab'), {})))
        except:
            print repr('')
        print repr(4L)
        raise OverflowError, (2.5 - 5e-324)
    except Exception:
        print repr(18446744073709551615)
        print repr({})
    observe(('-aaa'[0L:]).ljust(4, 'Z'))
    print repr(next({str(int2): int2 for int2 in [1, 2, 3] if int2}.iterkeys(), frozenset('ab')))
except Exception as error:
    print 'raised', repr(error)
