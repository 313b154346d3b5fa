# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import datetime as datetime_module
try:
    print repr(-7031)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(datetime_module.date(9999, 12, 31))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({(((~0b101) / -4294967296) ** 2L): 497, u'a': len(' a1_,b X ')})
except Exception as error:
    print 'raised', repr(error)
try:
    for int1, any2 in enumerate({1: 2}.viewitems()):
        if int1 > 4: break
        print repr(any2)
        temp3 = {'a': any2}
        exec 'def f(): return 1\nb = f()' in temp3
        print repr(temp3.get('b')), len(temp3)
except Exception as error:
    print 'raised', repr(error)
