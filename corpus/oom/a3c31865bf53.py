# A str template becomes unicode at the first unicode value, and starts that directive again.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _weakref
list4 = [-7096, 5, 8, 4]
long2 = 9223372036854775808
try:
    observe(long2.__getnewargs__(), long2)
except Exception as error:
    print 'raised', repr(error)
try:
    str5 = repr(4294967295)
except Exception as error:
    print 'raised', repr(error)
try:
    print (repr(1) >= 'spam'[:1])
except Exception as error:
    print 'raised', repr(error)
try:
    print
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_weakref.ReferenceType(int, bool))
    observe((_weakref.ref({hashable6 for hashable6 in set()})).__ne__(_weakref.ref(set())))
except Exception as error:
    print 'raised', repr(error)
