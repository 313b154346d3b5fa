from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
long1 = 19670400000000000013511
import array as array_module
array2 = array_module.array(b'u', u'a\u20ac')
import _symtable
dict3 = {'a': 1, 'b': 2, 1: 97026741}
import math
def unary4(value, list5=[]):
    "It remembers."
    list5.append(len(list5))
    def nullary6():
        return value, list5[-2:], 'ab'
    return nullary6()
try:
    print repr(1e16)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict3.pop(-1), dict3)
    observe(array2.tounicode(), array2)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(min(['a', 8, 0], u'\x20'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict3.__ge__(dict([(1, 2)])), dict3)
except Exception as error:
    print 'raised', repr(error)
try:
    long1 = 18446744073709551615
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SystemError(slice(-1)))
except Exception as error:
    print 'raised', repr(error)
class Class7(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 8
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __imul__(self, other, *rest):
        dict3.update({0: 'x', 8: 'y'})
        return [429, 6, 7, 99805291]
    def __nonzero__(self):
        print 'in', 151
        return 2L
    def __irshift__(self, other, *rest):
        dict3.update(dict.fromkeys(range(9)))
        return '0'
    def __rrshift__(self, other, *rest):
        raise 'a'
        return {-7406: 95145004, u'a': float('-inf')}
numeric8 = Class7()
try:
    try:
        print repr('\0')
        list9 = {0: 0, 8: 0}.values()
        raise UnicodeTranslateError(u'a\xe9', 1, 2, b'why')
    except Exception:
        observe(array2.buffer_info()[1], array2)
        raise
except Exception as error:
    print 'raised', repr(error)
try:
    for int10, any11 in zip(range(3), [3, 1, 2]):
        print repr(int10)
    else:
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=BaseException(): getattr(type(value), name).__get__(value)})().__getitem__(slice(-1, 5, 2)))
        1 / 0
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(0xffffffffL)
    observe((dict3).__repr__())
    print repr(-7763)
except Exception as error:
    print 'raised', repr(error)
import _functools
str12 = 'X\\'
raise SystemExit
