"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(tuple):
    __hash__ = lambda self: 1
    def __eq__(self, other):
        print 'in', 184
        return 7
tuple2 = Class1((413, '\taaa', 1))
str3 = ',a1_'
def yielder4():
    print 'at', 8
    yield cmp(0.1, frozenset('ab'))
    print 158
    print '{a!s:^12}'.format(a=[any5 for any5 in {'a': (-9223372036854775807 - 1), 'b': 'a', 1: 1}])
import math
import _functools
try:
    def temp6(a, b):
        if a:
            c = [int7 - ((-9223372036854775807 - 1) | 1) for int7 in [4, 255] if int7 < -7382]
        if (str3).isalpha():
            del b
        print repr(sorted(locals().items()))
        return a and (b, c)
    print repr(temp6((([] + [3, 1, 2]) > [4294967296, (), 0]), (cmp('a', 'b')).conjugate()))
    print repr(6 // next(iter(bytearray(b'ab')), frozenset([0, 8, 16])))
    print repr([3, 1, 2])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(*[-1]))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder8():
        print repr([[temp9 for temp9 in range(2)] for any10 in tuple2 if -5 >= 2 if temp9])
        observe(math.copysign(255, 2))
        yield '\0'
        str11 = str3
    print repr(list(yielder4()))
    try:
        print repr(tuple2)
    finally:
        import sys
        try:
            raise KeyError(4294967296)
        except Exception:
            print sys.exc_info()[2].tb_lineno, sys.exc_info()[2].tb_lasti, sys.exc_info()[0].__name__[:3]
            print 145
            observe(set([2147483647, 'a b  c', 'a', -2, 1L, 1.0]))
        print sys.exc_info()[0] is None
        sys.exc_clear()
    print (True < -5)
except Exception as error:
    print 'raised', repr(error)
import _collections
deque12 = _collections.deque([5, 4, 7, 9223372036854775807], 5)
try:
    def temp13(depth):
        try:
            return depth and [temp13(depth - 1)] or 32767
        finally:
            print depth,
    print repr(temp13(3))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(repr('\xe9'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise StopIteration
    except (TypeError, KeyError), error:
        print type(error).__name__[:3], len(error.args)
        deque12.append((True and [8, -7347][-1:]))
        print repr(deque12)
        raise
    except:
        observe((-6.79).__mul__(False))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'a1_12')).append(9))
except Exception as error:
    print 'raised', repr(error)
try:
    dict14 = {str3: (2 * 'Hello World'), 'spam\t': (-(4611686018427387904 >> 8))}.copy()
    for int15, any16 in zip(range(3), deque12):
        print 151
        break
    else:
        print repr(str3)
    observe(((~3)).__sub__(int('- 1')))
    print ('%-06.4c' % 0)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(math.isinf(1.0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str3.__lt__((u'ab'[:] * 0)), str3)
except Exception as error:
    print 'raised', repr(error)
try:
    if (256 not in {}) and {446: 2147483648, 16: -2147483648}:
        for int17 in range(3):
            break
        print repr(str3)
    else:
        print repr(str3)
    observe(_collections.deque(((int18, (u'a').rjust(1)) for int18 in xrange(4) if False or {u'a': (), 'a': [], 'b': 1, (1, 'a'): 2, 1: 3, 'a': 4}), 1))
except Exception as error:
    print 'raised', repr(error)
try:
    assert ((4294967295 % 10) != cmp(5, 1) <> 0.1) or 1, 0.5
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((tuple2, tuple2, deque12))
except Exception as error:
    print 'raised', repr(error)
