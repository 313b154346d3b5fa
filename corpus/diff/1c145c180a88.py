# py27: each
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(-7886)
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    temp7 = _json.make_encoder({}, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, ':', ',', 0, 2 % 2, 2)
    print repr(temp7([' b,a Hello World ', {-2: (frozenset([4294967296, 127]) & {0, ('a b  c' + '0')}), 'a': 'a'}], 0))
    observe((property()).setter((lambda any8: (any8, [3, 1, 2][::-2]))))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        import itertools
        temp9 = itertools.repeat([1, (r'\nX',), ((9223372036854775808).bit_length() and 9.223372036854775807e18)], True)
        print repr(temp9), repr(next(temp9, 0)), repr(temp9)
        raise TypeError(-9223372036854775807)
        1 / 0
    except Exception:
        observe((ImportWarning('a')).__init__(([] + [])))
except Exception as error:
    print 'raised', repr(error)
