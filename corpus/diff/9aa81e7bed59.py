# py27: pools-off
from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    class Class5(object):
        def __repr__(self): return '<thing 7>'
        def __hash__(self): return -1
        def __cmp__(self, other): return 0
        def __pow__(self, *others):
            print 'power', repr(others)
            return ['a', 'Eggs', 0.5]
        __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: [32767, dict(dict({0: 'x', 8: 'y'}, a=frozenset('ab')), a=3.4).keys(), ('%s and %.7d%%' % (4, ((32767 ** 1) & 2)))]
    numeric6 = Class5()
    temp7 = 1.5
    print repr(pow(temp7, numeric6, numeric6))
    temp7 **= numeric6
    print repr(temp7), repr(divmod(numeric6, 1.5))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(raw_input('a1_\xc3\xa9'))
except Exception as error:
    print 'raised', repr(error)
