from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int1 = 7
float2 = 5.7
class Class3:
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 1
    def __eq__(self, other):
        print 'in', 131
        return ((1 - 2 ** 128) == (-9223372036854775809).bit_length())
    def __lt__(self, other):
        temp6 = -1
        del temp6
        print 'temp6' in dir()
        return True
    pass
keyed_thing4, keyed_thing5 = Class3(), Class3()
import gc
try:
    try:
        print 'at', 5
    except (KeyError, StopIteration) as error:
        print 'raised', repr(error)
    else:
        pass
        print repr(65535)
    finally:
        print repr(int1)
        observe('observe' in globals())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((0x7f - 11))
except Exception as error:
    print 'raised', repr(error)
try:
    dict7 = {0: 'x', 8: 'y'}
except Exception as error:
    print 'raised', repr(error)
try:
    list8 = [xrange(9223372036854775805, 9223372036854775807), (), 4294967296]
    observe(int1.__coerce__(False), int1)
    int1 >>= 30
    print {str(int9): int9 for int9 in [int1, int1] if int9}
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({1L: 'a', 1: [], 5: 1, 1L: 2, u'a': 3, 0: 4}).__gt__({str(int10): int10 for int10 in ((-int1), int1, (True * (10 ** 308))) if int10}))
except Exception as error:
    print 'raised', repr(error)
class Class11:
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 1
    def __index__(self):
        pass
        return 0
    __int__ = __float__ = __index__
indexer12 = Class11()
try:
    observe(gc.set_threshold(700, 10, 10))
except Exception as error:
    print 'raised', repr(error)
import _functools
try:
    print repr((int1, int1, int1))
except Exception as error:
    print 'raised', repr(error)
