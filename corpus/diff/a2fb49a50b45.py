def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
try:
    try:
        raise ValueError('a b  c')
    except Exception:
        for int20 in deque18:
            deque18.reverse()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    temp21 = 0
    while 1:
        temp21 += 1
        if temp21 > 2: break
        print 'at', 9
        print repr({'a': -1, 'b': 'a', 1: 1})
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(a for a in 'b').gi_frame: getattr(type(value), name).__get__(value)})().__delattr__('__class__'))
except Exception as error:
    print 'raised', repr(error)
