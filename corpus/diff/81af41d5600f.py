"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
iterator1 = iter([-4, True, 'ab'])
tuple2 = (0,)
import _collections
deque3 = _collections.deque([-7755, 9, 0, -7115], 4)
tuple4 = ((),)
float5 = -6.02
def unary6(value, list7=[]):
    "It remembers."
    list7.append(len(list7))
    def nullary8():
        return value, list7[-2:], 'spam'
    return nullary8()
class Mortal9:
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return -1
    def __del__(self):
        print 'del', self.tag
        pass
try:
    print repr((406 % 1))
    observe(frozenset(dict([(1, 2)])))
    observe(_collections.deque({(4.1 - 1j), (1, 'a')}, -1))
except Exception as error:
    print 'raised', repr(error)
try:
    deque3.append(Mortal9(8))
    print repr(deque3)
except Exception as error:
    print 'raised', repr(error)
try:
    print 15813400000000000015616
except Exception as error:
    print 'raised', repr(error)
try:
    temp10 = complex(8.04e-10, 1e308)
    temp10 <<= 15
    print repr(temp10)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{0[0]}{1.real}'.format([{'a': 0b101, 'b': 'a', 1: ()}], float5)
except Exception as error:
    print 'raised', repr(error)
try:
    class ClassMeta11(type):
        def __new__(meta, name, bases, names):
            print name, sorted(names)
            return type.__new__(meta, name, bases, names)
        __call__ = lambda cls: {0x7f: 0x7f, (10 ** 30): 0}
    class Class12(object):
        __metaclass__ = ClassMeta11
        a = u'spam\xdf'
        def __repr__(self): return '<thing 3>'
        def __hash__(self): return 8
        def __cmp__(self, other): return -1
    print repr(Class12()), isinstance(u'a1_', Class12), issubclass(Class12, Class12), [item.__name__ for item in Class12.__mro__]
except Exception as error:
    print 'raised', repr(error)
try:
    pass
except Exception as error:
    print 'raised', repr(error)
try:
    observe((buffer(bytearray(b'spam'), 2)).__getitem__(1))
except Exception as error:
    print 'raised', repr(error)
class Class13:
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 0
    def __cmp__(self, other): return -1
    def __eq__(self, other):
        print 'in', 186
        return 0
    def __lt__(self, other):
        print 'in', 165
        return ((474 >> 2) < ((4611686018427387904 + 2147483647) != `-9223372036854775807`))
    pass
keyed_thing14, keyed_thing15 = Class13(), Class13()
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=dict.get: getattr(type(value), name).__get__(value)})().__call__('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    deque3.append(411)
    print repr(deque3)
except Exception as error:
    print 'raised', repr(error)
try:
    for int16 in range(2):
        if int16 % 2:
            if bool([]) and float5:
                print 'at', 5
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'').partition(' '))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((tuple2, deque3, deque3))
except Exception as error:
    print 'raised', repr(error)
