# What a match tells, and the arguments and code that are refused.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _sre
try:
    observe(_sre.getcodesize())
except Exception as error:
    print 'raised', repr(error)
try:
    def nullary1():
        observe(_sre.compile('', 1, [19, 97, 1], -9223372036854775808, {16: 0, 1L: -1}))
        return 'aaa'
    print repr(nullary1())
except Exception as error:
    print 'raised', repr(error)
