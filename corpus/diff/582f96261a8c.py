"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
class Class2(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __index__(self):
        return
        return 0
    __int__ = __float__ = __index__
indexer3 = Class2()
dict4 = dict.fromkeys(range(65), 017)
unicode7 = u'Eggs\uac01'
try:
    observe((unicode7).isspace())
    print repr(-1.99)
    print repr((u'\ufb01', True)[indexer3:])
except Exception as error:
    print 'raised', repr(error)
try:
    print 0, 6
except Exception as error:
    print 'raised', repr(error)
