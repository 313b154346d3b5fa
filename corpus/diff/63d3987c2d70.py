# A warning that is ignored still enters its registry.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(`{1, 2, 3}`)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set('abc'))
    temp1 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp2 = {'__builtins__': temp1, 'builtins': temp1, 'h': 0}
    temp2['names'] = temp2
    temp2.clear()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((-1).bit_length())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(str(1))
    def temp3(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            if 0.5 >= row[5 % 3]:
                kept.append(0.5 // (c * 0.5))
            if (c * 0.5) > (c + 300):
                kept.append((c + 300) + c)
            a = row[9 % 3] + 256
        return a, b, kept
    observe(temp3(2.5, 0x7f))
    import itertools
    temp4 = itertools.chain.from_iterable([(1 / item for item in (1, 2, 0, 3)), (1 / item for item in (1, 2, 0, 3))])
    observe(itertools.repeat(u'\U0001f600e\u0301', 1))
    observe(itertools.permutations(itertools.islice([1073741824, 0, 7, 4294967296], 3), True))
    print list(itertools.islice(temp4, 20)), next(temp4, 0)
except Exception as error:
    print 'raised', repr(error)
