"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Old1:
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 0
    def __cmp__(self, other): return 0
    __reversed__ = lambda self: iter([' ab,b \n ', 'a1_'])
    def __delslice__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 166
    __iter__ = lambda self: iter([255, True, 13])
    def __format__(self, *rest):
        raise ValueError('bad')
        return '12\xe9'
    def __invert__(self):
        print 'in', 115
        return bytearray(b'"')
instance2 = Old1()
class Class3(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 0
    def __eq__(self, other):
        pass
        return False
    def __lt__(self, other):
        raise SyntaxError('a')
        return bool((-3 - -0))
    pass
keyed_thing4, keyed_thing5 = Class3(), Class3()
class Class6(object):
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 1
    def __len__(self):
        pass
        return -1
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 174
        return [][key] if isinstance(key, (int, long)) else (sum(range(6)) + (~-2147483648))
    def __delslice__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 105
container7 = Class6()
tuple8 = ('a b  c',)
class Class9(set):
    __slots__ = ()
    __len__ = lambda self: True
set10 = Class9('abc')
try:
    del container7[0:1:-1]
    print repr(tuple8)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(instance2.__and__(Old1()), instance2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(raw_input(('%+5f' % (1073741824 - 2.5))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(reversed(','))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(instance2.__delitem__(1), instance2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).rfind('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(min(container7, [temp11() for temp11 in [lambda: int12 for int12 in [1, 2, 3]]]))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next((any13 for any13 in []), cmp(2147483647, 2147483648)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(IOError((-cmp([][0], (1 - 2 ** 128))), repr(((0 >> 60) << 65))))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int14, any15 in zip(range(3), (1, 2)):
            print 'at', 0
        else:
            try:
                print repr(set10)
                temp16 = ((1 & -7912) // 2)
                del temp16
                print 'temp16' in dir()
            finally:
                print 190
                print False
            observe(instance2.__rpow__(0), instance2)
        raise AttributeError, hash(-1)
    finally:
        temp17 = 0
        while 1:
            temp17 += 1
            if temp17 > 2: break
            observe(instance2.__neg__(), instance2)
        raise TypeError(bytearray(b'ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    for int18, any19 in enumerate(set10):
        if int18 > 4: break
        print repr(any19)
        continue
except Exception as error:
    print 'raised', repr(error)
try:
    def binary20(any21, any22):
        print 114
        try:
            for int23 in range(2L):
                print 190
            raise UnicodeDecodeError(017)
        except Exception:
            print repr('a')
        return cmp(any21, any22)
    print repr(binary20(1073741824, keyed_thing5))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(iter(container7))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).remove(97))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set10.pop(), set10)
except Exception as error:
    print 'raised', repr(error)
raise SystemExit
