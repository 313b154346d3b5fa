# py27: pools-off
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class3(dict):
    tag = 'ab'
    __getitem__ = lambda self, key: [0][key]
    __missing__ = lambda self, key: cmp((7 ** 1), -2)
dict4 = Class3({'a': 5.4e2, 0: [], u'Eggsspam': 1, 1: 2, 2.8: 3, 0: 4})
str8 = 'ab'
int13 = 4294967295
try:
    observe(dict4.pop(1, -9), dict4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict4.viewvalues(), dict4)
except Exception as error:
    print 'raised', repr(error)
