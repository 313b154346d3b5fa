# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import _io
    temp10 = _io.IncrementalNewlineDecoder(None, 2)
    observe(temp10.decode(u'a\n'), temp10.getstate(), temp10.decode(u'\r\nb\r', 5), temp10.newlines)
    observe(temp10.setstate((b'', 0)), temp10.decode(u'\n', True), temp10.reset(), temp10.newlines)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe(KeyError())
    finally:
        print repr(0)
        observe((((u'X').ljust(4) * 3)).rsplit())
    try:
        raise OverflowError(13242400000000000033060)
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        print False
        print 'at', 5
    except:
        temp11 = 3
        while temp11:
            temp11 -= 1
            for int12 in range(0):
                print 181
        else:
            dict13 = {0: -2, (1, 'a'): [], 0: 1, 1L: 2, (1, 'a'): 3, 1.0: 4}
    print bool(bytearray(b'ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('spam').title())
    print (12593100000000000020304 == (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1))
    observe(enumerate((any14 for any14 in ((int15, 7) for int15 in xrange(3) if 2)), 17))
except Exception as error:
    print 'raised', repr(error)
