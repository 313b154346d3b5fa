"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
float1 = -2.51
tuple2 = (0.1, 'a')
def varied3(a, b=18, *tuple4, **dict5):
    if 436 >= 7:
        return ['*']
    return a, b, tuple4, sorted(dict5.items())
list6 = [1073741824, 0, 8, -2]
import itertools
set7 = set([1, 1.0, 16])
try:
    print repr(4)
except Exception as error:
    print 'raised', repr(error)
try:
    list8 = [(item * -7615 % 102, item)[0 % 2] for item in range(79)] + range(3, 98) + range(88, 0, -1)
    list8.sort(key=str)
    print hash(tuple(list8))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((-9223372036854775809 + ('' in (u'\ud800\u2028' * -1))))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%c%c' % (u'\xe9', (-9223372036854775809 >> 30)))
except Exception as error:
    print 'raised', repr(error)
try:
    list6 += []
    def varied9(a, b='a', *tuple10, **dict11):
        temp12 = u'a1_ab'
        del temp12
        print 'temp12' in dir()
        return a, b, tuple10, sorted(dict11.items())
    print repr(varied9(*[-0j]))
    observe(float1.__rsub__(((0 | 256) if True and 6 else 0b101)), float1)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print float1
    except Exception as error:
        print 'raised', repr(error)
    else:
        raise IOError, {0: 'x', 8: 'y'}
    finally:
        for int13 in range(3):
            continue
            if ({} < int13):
                break
                print repr((lambda (a, b), c=257: (c, b, a))([tuple2, int13]))
            else:
                print repr('' <= -2147483648)
        print (18175500000000000076980 % (3L or 1L))
except Exception as error:
    print 'raised', repr(error)
try:
    print list6
except Exception as error:
    print 'raised', repr(error)
try:
    observe(itertools.combinations(list6, 9))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(iter(u''), '\0'))
    observe(ValueError({0: 0, 8: [], 1.0: 1, 98659012: 2, 8: 3, ' a,Eggs ab ': 4}))
    print repr(set7)
    list6[-9] = (1 * ' Hello World,ab " ')
    print repr(set7)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((tuple2).index(-1))
except Exception as error:
    print 'raised', repr(error)
float14 = 1.0
try:
    def temp15(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            a = row[7 % 3] >> 6
            a = b = (c * 0.5)
            a = (c + 300) ^ a
        return a, b, kept
    observe(temp15(1 + 1000, 5 / 4.0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((-9223372036854775807 - 1))
    print repr(frozenset())
    any16, any17 = temp18 = iter((1, 2))
    print repr((any16, any17))
    print repr((18446744073709551616,))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set7, tuple2, set7))
except Exception as error:
    print 'raised', repr(error)
