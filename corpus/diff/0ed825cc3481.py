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
    observe((bytearray(b'ab')).count('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('\\').isdigit())
    observe(divmod(float('nan'), (7 << 0)))
    observe(((set([-1, 0, 8, 0, u'a', 65536])).intersection([(), 1, 'ab', u'ab', -2, 257])).remove('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 167
        print repr([2147483648, False, ()])
        raise OSError(1, -7579, frozenset())
    except Exception:
        def varied1(a, b=True, *tuple2, **dict3):
            print 175
            return a, b, tuple2, sorted(dict3.items())
        print repr(varied1(b=5, a=1e23, c=0))
        print 'at', 1
except Exception as error:
    print 'raised', repr(error)
