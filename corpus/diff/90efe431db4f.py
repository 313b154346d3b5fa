"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def yielder1():
    print repr(0)
    yield (11 >= 4294967296 <= 1e308)
    assert not u'\u20ac' or 1, (long(255) & 10422200000000000066900)
    yield None
str2 = ' Hello World,aaa 12 '
import _weakref
class Class3(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return -1
    def __cmp__(self, other): return -1
    def __index__(self):
        pass
        return 4
    __int__ = __float__ = __index__
indexer4 = Class3()
frozenset5 = frozenset(())
import math
str6 = '%\r\n'
try:
    observe(IndexError((-9007199254740993), unichr(97 * 7)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(math.lgamma(9.1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(math.asin(0.34))
    observe(frozenset5.issubset(str6), frozenset5)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise TypeError
    except (IndexError, AttributeError), error:
        print type(error).__name__[:3], len(error.args)
        print repr(min((1, 2), (420,)))
    except:
        long(cmp(int(''), (257 * 5)))
        print repr(-3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((_weakref.proxy(observe)).__xor__(_weakref.proxy(observe)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(frozenset5.issubset(()), frozenset5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(frozenset5.intersection([1, 2, 3]), frozenset5)
except Exception as error:
    print 'raised', repr(error)
try:
    print 0.1,
except Exception as error:
    print 'raised', repr(error)
try:
    observe(frozenset5.difference([0, ()], [0, 8, 16]), frozenset5)
    str2 = 'b'
    temp7 = indexer4
    temp7 %= -3
    print repr(temp7)
    observe(((lambda a, *b: b).__get__(1)).__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(indexer4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bool(x=u''))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((1, str6, str6))
except Exception as error:
    print 'raised', repr(error)
