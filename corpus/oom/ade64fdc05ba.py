"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set1 = set([0.5, True, (1, 'a'), u'a', 0.5, 0])
class Class2(int):
    tag = 'aaa'
    __slots__ = ()
int3 = Class2(3)
class Class4(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 0
    def __coerce__(self, other):
        print repr(65536)
        return NotImplemented
    __int__ = __long__ = __index__ = lambda self: True
    def __lshift__(self, other):
        print 'in', 199
        return self
    __rlshift__ = __lshift__
    def __le__(self, other):
        print 'in', 188
        return (u''.encode('utf-8', 'replace') <> u'\xe9')
    def __pos__(self):
        set1.add(-7941)
        return bytearray(b'ab\t')
    __float__ = lambda self: 1e23
numeric5 = Class4()
str6 = 'Eggs'
def unary7(any8):
    return any8
    if int3 % 2:
        return numeric5
    return int3
str9 = 'a1_'
try:
    print repr(1e308j)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((1, 0, ''))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(['a', 'a', 7])
except Exception as error:
    print 'raised', repr(error)
try:
    print None,
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%+03.1e' % int3)
    int3 = cmp(round(abs((0.0 * 1e16)), 1), '')
    class Temp10:
        a = 0
        def method(self): return 1
    class Temp11(Temp10): pass
    temp12 = Temp11()
    for int13 in range(5):
        print repr((temp12.a, temp12.method())),
        if int13 == -1:
            (Temp10, Temp11, temp12)[1].a = numeric5
    print
    observe(int3.__rrshift__(cmp(unary7(int3), int3)), int3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((vars(type('Class', (), {'a': long((485 // 256))}))).__cmp__(vars(type('Class', (), {'a': bytearray(b'ab')}))))
    try:
        if (str9 <> (int3, cmp(1073741824, (-3 ** 99)))) and ('\x20').title():
            print 156
        else:
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=property(): getattr(type(value), name).__get__(value)})().__set__(0, 1073741824))
            print 'at', 8
        print 'at', 2
    finally:
        print repr(str6)
        print repr((lambda a, *rest: sorted(locals().items()))(numeric5, *[]))
    print repr([r'\nEggs', '\n'])
    print repr((+int3))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((pow(14062700000000000026078, 4, 10)).__invert__())
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 'at', 0
    finally:
        print 'at', 2
except Exception as error:
    print 'raised', repr(error)
try:
    print 2.5, numeric5
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set1.discard((-2147483648 - -6)), set1)
    print repr([7, 0, 7, 256])
    try:
        temp14 = numeric5
        temp14 <<= 60
        print repr(temp14)
        print 'at', 5
    finally:
        print repr(str9)
    print repr(u'aaaX'[:])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('a', 94670581))
except Exception as error:
    print 'raised', repr(error)
try:
    print -19L
    print repr(numeric5)
except Exception as error:
    print 'raised', repr(error)
try:
    str6 += 'spam'
    for int15, any16 in enumerate({(1, 'a'): 127, u'\xa0X': 'ab'}.items()):
        if int15 > 4: break
        print repr(any16)
        print format((any16 < any16), '^#o')
    exec 'def f(a):\n exec %r\n return sorted(locals())\nprint f(a)' % 'b = [a] * 2; del a' in {'a': (-7614 | int3)}
    for int17 in range(3):
        try:
            any18, any19 = temp20 = (bytearray(b'ab'), abs(1e23))
            print repr((any18, any19))
        finally:
            observe(set1.__gt__({1, 2, 3}), set1)
except Exception as error:
    print 'raised', repr(error)
class Class21(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 1
    def __cmp__(self, other): return -1
    def __div__(self, other):
        print 'in', 161
        return -6
    __rdiv__ = __div__
    def __ne__(self, other):
        print 'in', 163
        return -5
    def __trunc__(self):
        set1.add(1.0)
        return 1
    __int__ = __long__ = __index__ = lambda self: 0
numeric22 = Class21()
try:
    print repr((str9, set1, str6))
except Exception as error:
    print 'raised', repr(error)
