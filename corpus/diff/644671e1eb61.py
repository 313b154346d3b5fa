"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int1 = 6
class Class2:
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return -1
    def __cmp__(self, other): return -1
    def __xor__(self, other):
        print 'in', 133
        return (3.7 - 8j)
    __rxor__ = __xor__
    __float__ = lambda self: 9.3e1
    def __str__(self, *rest):
        print 'in', 196
        return ' X,ab a '
    def __pow__(self, other):
        print 'in', 170
        return 9223372036854775807
    __rpow__ = __pow__
    __int__ = __long__ = __index__ = lambda self: 3
numeric3 = Class2()
dict4 = {'a': u'ab', 'b': 0, 1: 'a'}
class Old5:
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    keys = lambda self: ['a', 0]
    def __rlshift__(self, other, *rest):
        print 'in', 100
        return self
    def __le__(self, other):
        dict4.update(dict.fromkeys(range(21)))
        return [-9, 1, 3, 418][0]
    def __coerce__(self, other):
        dict4['a b  c'] = dict4.get('a b  c', 0) * 1
        return (9, other)
    def __add__(self, other, *rest):
        dict4.pop(2147483647, 0)
        return self
instance6 = Old5()
import _sre
SRE_Pattern7 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None])
SRE_Match8 = SRE_Pattern7.search('xab ' + 'Eggsab')
class Mortal9(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 1
    def __del__(self):
        print 'del', self.tag
        pass
unicode10 = u'\U0001d7d8'
try:
    print repr('a')
except Exception as error:
    print 'raised', repr(error)
try:
    observe((set(range(9))).isdisjoint({1: 255, 1073741823: u''}))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%u %f' % (97194139, 10))
except Exception as error:
    print 'raised', repr(error)
try:
    print -0.0, 13
    print repr([[482], (0, ()), -8])
    if (not numeric3):
        if isinstance(bool(0), list) and Mortal9(2):
            print repr(1.0)
            dict4 = dict4
        else:
            print repr(dict4)
    else:
        print repr(unicode10)
    import sys
    observe(sys.getcheckinterval())
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp11(object):
        def __enter__(self): return Mortal9(9)
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return ((int1 * round((1.0 ** 2), -1)) != (abs((float('-inf') * 6.1e3)) ** -8.44))
    with Temp11():
        for int12, any13 in zip(range(3), iter(([0] + [1, 9, 1]).pop, 0)):
            print 136
        else:
            for int14, any15 in zip(range(3), {1: 2}.viewitems()):
                continue
            else:
                observe(unicode10.__le__(unicode10), unicode10)
        observe(property(lambda self: 1, lambda self, value: 2, lambda self: 3, 'a b  c'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((((int1 ^ 9223372036854775807) << 63) + hash(int1)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(int1)
except Exception as error:
    print 'raised', repr(error)
try:
    if not (unicode10 and frozenset('ab')):
        dict4.pop(unicode10, 0)
        print repr(dict4)
        class Temp16(object):
            __slots__ = ('a', 'b')
        temp17 = Temp16()
        temp17.a = Mortal9(5)
        print repr(temp17.a), hasattr(temp17, 'b'), hasattr(temp17, '__dict__'), sorted(vars(Temp16))
        del temp17.a
        print getattr(temp17, 'b', 0)
    else:
        unicode10 += 'Hello World\t'
        observe((r'\naaa').isdigit())
    print ('%.7x' % (-9223372036854775807 - 1))
    observe(bytearray(str(None)))
    dict4[1073741824] = Mortal9(1)
    print repr(int1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(0 * 3)).join(('"', repr(True), `{9223372036854775807: '\0', 'ab': []}`)))
except Exception as error:
    print 'raised', repr(error)
import math
try:
    print repr((lambda a=1, b=2, c=3: sorted(locals().items()))(Mortal9(3), b=(int1 >> 62)))
    print repr(dict({((1 - 2 ** 128), int1): (bytearray(b'')).lstrip('\0'), 1: Mortal9(5)}, a='\0') & 15468900000000000001896)
    print
    observe(int1.conjugate(), int1)
except Exception as error:
    print 'raised', repr(error)
int18, str19 = 8, 'ab'
try:
    print numeric3
    print repr(455 | str19)
    observe(ord('Z'))
    print 18446744073709551615
except Exception as error:
    print 'raised', repr(error)
try:
    print numeric3
except Exception as error:
    print 'raised', repr(error)
try:
    observe(chr(98))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str19, dict4, str19))
except Exception as error:
    print 'raised', repr(error)
