# py27: each
from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _random
Random1 = _random.Random(-7192)
import math
import future_builtins
list2 = [2147483648, 1, 3, -2147483648]
dict3 = {'': -5, (1, 'a'): [], 1: 1, 'ba1_': 2, 1: 3, 2147483648: 4}
import _ast
try:
    str4 = 'aaa'[:]
    observe(list2.__eq__(list2), list2)
except Exception as error:
    print 'raised', repr(error)
try:
    print (-5.7), ()
except Exception as error:
    print 'raised', repr(error)
try:
    for int5 in range(5):
        print repr((int5 << 3))
        print repr(-2.09)
    def temp6(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(9223372036854775804, 9223372036854775807):
            c //= b
            a += 0.5
            if (c + 300) > a:
                kept.append(row[0 % 3] // row[8 % 3])
        return a, b, kept
    observe(temp6((2 ** 192 - 2 ** 64), 0.0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(Random1.seed(1), Random1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(Random1.getrandbits(32), Random1)
except Exception as error:
    print 'raised', repr(error)
try:
    dict7 = dict3
except Exception as error:
    print 'raised', repr(error)
try:
    if (not '') and True:
        print 'at', 2
    else:
        print 105
except Exception as error:
    print 'raised', repr(error)
try:
    observe(Random1.seed('ba'), Random1)
except Exception as error:
    print 'raised', repr(error)
try:
    import itertools
    temp8, temp9 = itertools.tee(itertools.chain(itertools.compress('aabcc', (key for key, items in itertools.groupby(()))), xrange(150)))
    print list(itertools.islice(temp8, 22, None, 40))
    temp10 = temp9.__copy__()
    print list(itertools.islice(temp9, 21, None, 50)), next(temp10), next(itertools.tee(temp10)[1])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(list2)
except Exception as error:
    print 'raised', repr(error)
try:
    def varied11(a, b=6, *tuple12, **dict13):
        print format(1073741824, '>-#17d')
        observe((u'a1_a1_').isalnum())
        return a, b, tuple12, sorted(dict13.items())
    print repr(varied11(((+-1) + 2), c=('a b  c' * 1)[0L:], *(1, 2)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(Random1.getrandbits(65), Random1)
except Exception as error:
    print 'raised', repr(error)
import zlib
Compress14, Decompress15 = zlib.compressobj(1, 8, 9, 1), zlib.decompressobj()
raise SystemExit(0)
