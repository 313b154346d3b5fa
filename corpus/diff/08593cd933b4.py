"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(set):
    def __format__(self, *rest):
        print 'in', 141
        return '"\0'
    __slots__ = ()
    def __format__(self, *rest):
        print 'in', 113
        return 'a'
set2 = Class1([0, 8, 16])
import unicodedata
int3 = -5
import array as array_module
array4 = array_module.array(b'd', [8.0e6])
import operator
class Class5:
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return 1
    def __cmp__(self, other): return -1
    def __index__(self):
        set2.add(1.0)
        return 0
    __int__ = __float__ = __index__
indexer6 = Class5()
try:
    observe(int3.conjugate(), int3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(max(map(repr, []), 10473400000000000034735, key=bool))
except Exception as error:
    print 'raised', repr(error)
try:
    set2.discard(u'a')
    print repr(int3)
except Exception as error:
    print 'raised', repr(error)
try:
    if False:
        raise ValueError, bool((1, 2))
    else:
        set2.discard(1)
        print repr(set2)
    print (~-9223372036854775809)
    print repr((' Eggs,spam \xe9 ' + '12'))
    if (((int3 >> 32) % 10) == 'a'):
        raise ValueError('bad')
    else:
        str7 = '\n'
        print 'at', 0
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.truth(indexer6))
except Exception as error:
    print 'raised', repr(error)
try:
    int3 = int3
    observe(array4.__iadd__(array4), array4)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise range(4)
    except KeyError, error:
        print type(error).__name__[:3], len(error.args)
        int8 = 65535
        raise
    except:
        observe(int3.__str__(), int3)
except Exception as error:
    print 'raised', repr(error)
def unary9(any10):
    observe(array_module.array(b'c', b'a b  c'))
    return any10
    return (int3 or (u'7' + 'a b  c'))
set11 = set(())
try:
    temp12 = indexer6
    temp12 **= 1
    print repr(temp12)
except Exception as error:
    print 'raised', repr(error)
try:
    set2.add(3)
    print repr(int3)
except Exception as error:
    print 'raised', repr(error)
float13 = 6.8
try:
    print repr((1, int3, set11))
except Exception as error:
    print 'raised', repr(error)
