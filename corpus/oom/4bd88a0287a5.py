# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _io
class Class1(object):
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return 1
    def __cmp__(self, other): return -1
    def __len__(self):
        print 'in', 168
        return 2
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 152
        return [255, -4, 0][key] if isinstance(key, (int, long)) else (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1)
    __contains__ = lambda self, item: (10478000000000000081091 in ' Eggs,spam ab ')
    __getslice__ = lambda self, low, high: (low, high)
container2 = Class1()
list3 = [[0b101], (1, True), -1]
import _sre
SRE_Pattern4 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None]) # keep
SRE_Match5 = SRE_Pattern4.search('xab ' + ' b,b % ')
class Class6(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __index__(self):
        print 'in', 170
        return None
    __int__ = __float__ = __index__
indexer7 = Class6()
int8 = 444
try:
    observe(SRE_Match5.groups(), SRE_Match5)
    temp9 = indexer7
    temp9 **= 1
    print repr(temp9)
    observe(int8.__rsub__(7), int8)
except Exception as error:
    print 'raised', repr(error)
import _collections
deque10 = _collections.deque([-7932, 3, 1, 3], 6)
try:
    list3.append(container2)
    print repr(int8)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SRE_Match5.span(), SRE_Match5)
except Exception as error:
    print 'raised', repr(error)
int11 = 1073741823
try:
    print repr({-9: 'a', 1: [], r'\na': 1, u'a': 2, u'a': 3, ' aaa,Hello World X ': 4} in container2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int11.bit_length(), int11)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((u'\u20aca' + 'ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((deque10, list3, deque10))
except Exception as error:
    print 'raised', repr(error)
