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
deque1 = _collections.deque([])
complex2 = 8j
tuple3 = (1, 2)
import zlib
unicode4 = u'ab'
float5 = -2.71
str6 = 'ab'
try:
    observe(deque1.count(('ab' * 4)), deque1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({u'a': 5, u'a': [], 1.0: 1, (10 ** 30): 2, -2: 3, 0xffffffffL: 4}.copy().get(1))
except Exception as error:
    print 'raised', repr(error)
try:
    if (-9223372036854775809 in reversed([1, 2])) or frozenset('ab'):
        temp7 = 0
        while 1:
            temp7 += 1
            if temp7 > 2: break
            deque1.rotate(0)
            print repr(str6)
            def yielder8():
                print '{:-05,.5}{{}}'.format((~((2 ** 1024) ^ 6)))
                return
                yield ' a1_,a1_ X '
                print repr(tuple3)
                observe((memoryview(b'')[0:]).readonly)
            print repr(list(yielder8()))
    else:
        raise IndexError, (0, r'\na1_'), None
except Exception as error:
    print 'raised', repr(error)
try:
    if -5 != -2:
        for int9, any10 in zip(range(3), str6):
            print 142
        else:
            print repr('ab')
            print repr('\'')
    elif (not u'ab') and unicode4:
        print repr((((10 ** 30) + -9223372036854775807) * int(True)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({1L: 1e22, u'': 13})
except Exception as error:
    print 'raised', repr(error)
try:
    for int11 in range(1):
        if int11 % 2:
            if (0 != next(iter((1, 2)), float5)):
                break
except Exception as error:
    print 'raised', repr(error)
try:
    iterator12 = ((int13, (1, 2)) for int13 in (bytearray(b'ab') + bytearray(b'ab')) if False)
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('While', node('Num', 5e-324), [node('Assign', [name('a', 'Store')], node('Set', [node('Num', 8)])), node('Break')], []))
    body.append(node('Print', None, [node('Repr', name('b'))], True))
    body.append(node('Import', [node('alias', 'errno', 'c')]))
    temp14 = {'a': 'a', 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp14
    observe(temp14.get('a'), temp14.get('b'))
except Exception as error:
    print 'raised', repr(error)
int15, str16 = 0b101, ' b,12 X '
int17 = 5
set18 = set(range(4))
try:
    print (float(9223372036854775807) ** 2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(zlib.compress(b' X,Eggs b ' * 60))
    observe(_collections.defaultdict(list, dict({u'a': 18446744073709551616, 'a': ()}, a=str16)))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp19:
        a = 0
        def m(self): return 'base'
    class Temp20(Temp19):
        def __init__(self): self.b = 7
    class Temp21(Exception):
        a = b = u'Eggs'
        def m(self): return 'other'
    def temp22(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(1)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.m)
                    observe(each.a, each.b)
                except AttributeError:
                    print 'missing',
            if turn == 1:
                Kind.__bases__ = (Other, Base)
            if turn == 2:
                Kind.m = staticmethod(int)
        print
    temp22(Temp19, Temp20, Temp21)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set18, str16, str16))
except Exception as error:
    print 'raised', repr(error)
