from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = range(9)
def nullary2():
    list3 = (list1 * 0)
    print ((chr(128)[:] + `{0: 'x', 8: 'y'}`[::1]) in '''b''')
    return (-0.49999999999999994)
class Class4(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    def __iter__(self):
        self.left = True
        return self
    def next(self):
        pass
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return (frozenset('ab') in list1)
    __length_hint__ = lambda self: 4
walker5 = Class4().__iter__()
dict6 = {-9.95: 'a', 4611686018427387904: [], 1: 1, 0: 2, 0: 3, -1: 4}
try:
    print list(dict6.iterkeys())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict6.update(dict({0: 'x', 8: 'y'}.iteritems())), dict6)
    print walker5
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'')).title())
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp7(object):
        a = 0
        def method(self): return 1
    class Temp8(Temp7): pass
    temp9 = Temp8()
    for int10 in range(5):
        print repr((temp9.a, temp9.method())),
        if int10 == 2:
            (Temp7, Temp8, temp9)[0].method = lambda *arguments: len(arguments)
    print
except Exception as error:
    print 'raised', repr(error)
try:
    print list(iter((1, 2)))
except Exception as error:
    print 'raised', repr(error)
import _collections
deque11 = _collections.deque([-4, 4, 6, 256], 3)
try:
    observe(dict6.has_key(u'\u01c5'), dict6)
except Exception as error:
    print 'raised', repr(error)
import _codecs
try:
    observe(KeyboardInterrupt((6 % 10)))
    print list(iter(()))
    print repr(next(iter(('ab',)), 'a1_\x0b\x1c'))
    class Temp12(object):
        a = 7
        def m(self): return 'base'
    class Temp13(Temp12):
        def __init__(self): self.b = 1
    class Temp14:
        a = b = r'\nspam'
        def m(self): return 'other'
    def temp15(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(3)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.a, each.b)
                    each.a = turn
                except AttributeError:
                    print 'missing',
            if turn == 1:
                Kind.__bases__ = (Other, Base)
            if turn == 2:
                Base.b = (lambda *args: len(args))
        print
    temp15(Temp12, Temp13, Temp14)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(format(4294967295))
    observe(deque11.clear(), deque11)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('a')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((deque11, list1, list1))
except Exception as error:
    print 'raised', repr(error)
