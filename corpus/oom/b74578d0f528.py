def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _struct
try:
    observe('a' in dir())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(hex(0x7f))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((`[any2 for any2 in iter('')]`).__lt__((u'Eggs' * True)))
    observe(('').encode('utf-8'))
    observe((frozenset('ab')).copy())
    observe(_struct.unpack_from(b'!q', 'Z'.join(['a', 'b']) * 9, 2))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({14: 1, 8: 1073741824})
except Exception as error:
    print 'raised', repr(error)
# py27: perturb=16 variant=12
