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
    deque18 = _collections.deque('a')
except Exception as error:
    print 'raised', repr(error)
try:
    for int20 in deque18:
        deque18.reverse()
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 'at', 8
        raise StopIteration, (2, 0), None
    except Exception:
        print repr('a')
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=int.real: getattr(type(value), name).__get__(value)})().__get__('a', str))
    observe(_collections.defaultdict(int, {'a': 'Z', 0: [], 16: 1, u'': 2, 4294967295: 3, u'': 4}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(raw_input(('%*.*f' % (9223372036854775807 % 9, 7, (9 + (--5))))))
except Exception as error:
    print 'raised', repr(error)
