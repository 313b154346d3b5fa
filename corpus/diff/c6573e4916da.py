from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1:
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 0
    def __eq__(self, other):
        print 'in', 122
        return None
    def __lt__(self, other):
        print 'in', 107
        return isinstance({}, dict)
    def __hash__(self):
        pass
        return 1
keyed_thing2, keyed_thing3 = Class1(), Class1()
long4 = (2 ** 192 - 2 ** 64)
class Class5:
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 8
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __eq__(self, other):
        print 'in', 181
        return isinstance(480, basestring)
    def __lt__(self, other):
        print 'in', 133
        return True
    def __hash__(self):
        print 'in', 140
        return 1
keyed_thing6, keyed_thing7 = Class5(), Class5()
import binascii
set8 = set(range(85))
try:
    print ('%(a)r %(b)s' % {'a': 2147483647, 'b': ["b" 'spam', (1, 2)]})
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((a for a in 'b').gi_frame).f_restricted)
except Exception as error:
    print 'raised', repr(error)
try:
    assert (frozenset(frozenset('ab')) - frozenset(xrange(-6, 1, 3))) or 1, u'abb'
except Exception as error:
    print 'raised', repr(error)
try:
    observe(binascii.unhexlify('6162'))
except Exception as error:
    print 'raised', repr(error)
import gc
try:
    observe(gc.is_tracked(format((1e308j * 6), '+.4f')) and 0)
except Exception as error:
    print 'raised', repr(error)
str9 = 'a b  c'
import _collections
deque10 = _collections.deque(['a', '\'\x0b\x1c', '\\'], 2)
try:
    print repr([u' Hello World aaa', u'12', u'\xbd'])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(18446744073709551615)
except Exception as error:
    print 'raised', repr(error)
class Class11(dict):
    tag = 1
    __slots__ = ()
    __hash__ = lambda self: 0
    __missing__ = lambda self, key: `(0, u'\u20ac', '''Hello World''')`
dict12 = Class11({0x7f: -7174, 0: ''})
try:
    print repr((dict12, dict12, dict12))
except Exception as error:
    print 'raised', repr(error)
