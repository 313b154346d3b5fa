from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
frozenset1 = frozenset([0, 8, 16])
int2 = 90865490
import operator
dict3 = {'a b  c': 9223372036854775807, 4294967295: [], 1: 1, 8: 2, 4: 3, -2: 4}
class Class4(str):
    def __format__(self, *rest):
        dict3[8] = ' '
        return ' '
    tag = 0
    tag = 3
    tag = 1
str5 = Class4(b'a b  c')
tuple6 = (1, 2)
try:
    dict3[(498, 8)] = str5[0]
    print repr(dict3)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(str5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.pow(10, 1))
    observe(divmod((((1e16 + -0.0) - 0.5) + 0x7f), 0.5))
    observe(memoryview(b'\t')[2:].tolist())
except Exception as error:
    print 'raised', repr(error)
try:
    for int7 in range(1):
        if int2 != int7:
            continue
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.__floordiv__((int2 // 256), int2))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder8():
        print repr('*'[0L:])
        yield int2
        print 'at', 4
        import sys
        def temp9(frame, event, argument):
            if frame.f_code.co_name != 'observe':
                print event[:4], frame.f_lineno,
                return temp9
        sys.setprofile(temp9)
        try:
            (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(int2, dict3)
        finally:
            sys.setprofile(None)
        print
    print repr(list(yielder8()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict3.get(-2, long('2')), dict3)
except Exception as error:
    print 'raised', repr(error)
try:
    for int10 in range(2):
        print repr(dict3)
except Exception as error:
    print 'raised', repr(error)
try:
    if ((2147483647 // 1) == {-0.0: 0, 9.223372036854775807e18: [], 'a b  c': 1, 0: 2, 0: 3, 1L: 4}):
        print repr(str5)
    else:
        print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(b=False, a=6, c=9223372036854775808))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'\uac01').rindex('a'))
    print repr(0)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict3, int2, tuple6))
except Exception as error:
    print 'raised', repr(error)
