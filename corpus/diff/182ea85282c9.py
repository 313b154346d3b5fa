from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str1 = r'\naaa'
class Class2(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 0
    a = b = 256
    def method(self, *tuple4):
        raise StopIteration, ('%spam', 'bHello World'), None
        return tuple4
holder3 = Class2()
class Class5(object):
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __eq__(self, other):
        holder3.c = slice(4, -1, -1)
        return (({1, 2, 3} > set()) + (0b101 <= 6 <= 4) > 0)
    def __lt__(self, other):
        print 'in', 164
        return (long(128) == (3 | 6))
    pass
keyed_thing6, keyed_thing7 = Class5(), Class5()
tuple8 = (u'aaa\u20ac', u'\xbd', 8)
iterator9 = iter([-7170, 4, 0, 430])
str10 = '\0'
try:
    import itertools
    temp11 = itertools.izip_longest(range(2), itertools.takewhile((lambda value: value >= 0), itertools.takewhile((lambda value, turns=[]: turns.append(0) or len(turns) % 3), itertools.izip())), fillvalue='a')
    print list(itertools.islice(itertools.combinations(range(2L), 2), 12))
    print list(itertools.islice(temp11, 20)), next(temp11, 0)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((super(bool, True)).__new__(type((bytearray(b'ab') if (frozenset() is not None) else 400))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(bin((((-3 ** 99) & -1) // (-9223372036854775809 or 1L))))
except Exception as error:
    print 'raised', repr(error)
try:
    print 6.74e-14
except Exception as error:
    print 'raised', repr(error)
try:
    print tuple8
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str1.index(str10, 0L, -1), str1)
except Exception as error:
    print 'raised', repr(error)
try:
    temp12 = (10 ** 30)
    temp12 <<= 63
    print repr(temp12)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({(1, 'a'): 0, 'a': [], -1: 1, '': 2, 8: 3, (1, 'a'): 4}.copy())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({'a': -1, 0: [], 017: 1, 1: 2, r'\nspam': 3, 1L: 4}.values()).__rmul__(0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(9.3)
    for int13, any14 in enumerate({0: 'x', 8: 'y'}):
        if int13 > 4: break
        print repr(any14)
        for int15 in range(1):
            def yielder16():
                temp17 = (int13 << 3)
                temp17 **= 4
                print repr(temp17)
                yield dict({True: 1, 0.5: [], 'a': 1, 0b101: 2, 2: 3, 1.0: 4}, a=any14)
                observe(observe.__name__)
            print repr(list(yielder16()))
    try:
        print 'at', 1
    except Exception as error:
        print 'raised', repr(error)
    else:
        print repr(str1)
        observe(tuple8.__ne__(tuple8), tuple8)
    finally:
        print repr('a1_')
    observe(AssertionError())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(input())
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
