"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(~pow(((~(2 ** 127)) * -0), 2)): getattr(type(value), name).__get__(value)})().__rdiv__(-int(True)))
except Exception as error:
    print 'raised', repr(error)
list521 = [3, 1, 2]
try:
    observe((vars(dict)['fromkeys']).__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((slice.start).__delete__(u' Eggs \u20ac'))
except Exception as error:
    print 'raised', repr(error)
