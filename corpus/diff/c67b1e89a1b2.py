"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1:
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 0
    def __len__(self):
        pass
        return 0
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 194
        return [2, 6, 4, 4294967296][key] if isinstance(key, (int, long)) else (~18446744073709551615)
    __getslice__ = lambda self, low, high: (low, high)
    def __setslice__(self, *arguments):
        print 'store', repr(arguments)
        raise SyntaxError(((2 ** 53 + 1L) - -2147483648))
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    def __delslice__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 132
container2 = Class1()
def yielder3():
    for int4 in range(3):
        try:
            print repr((yield int4))
            observe(hasattr(441, 'b'))
        finally:
            if (u'spam' == '0') or (1.0 not in ({1, 2, 3} | set())):
                print repr(int4)
                observe(((3j - -14L)).conjugate())
            else:
                print repr(int4)
            print 'at', 0
str5 = 'Hello WorldX'
class Class6(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __len__(self):
        print 'in', 150
        return 0
    def __getitem__(self, key):
        print 'item', repr(key)
        container2[u'\ufb01'] = (32767, 255)
        return [2, 4, 5, 4294967295][key] if isinstance(key, (int, long)) else container2
    __contains__ = lambda self, item: ((4294967296 ^ 7) != u'\uac01')
    def __setslice__(self, *arguments):
        print 'store', repr(arguments)
        container2[' spam,aaa \x0b\x1c '] = -9
    __reversed__ = lambda self: iter([-7479, 5, 6, 017])
container7 = Class6()
class Class8(set):
    tag = 19
    __contains__ = lambda self, item: ('ab' < u'a1_a1_')
set9 = Class8([(1, 'a'), 2147483647, ()])
class Class10(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 8
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __len__(self):
        set9.discard(str5)
        return 1
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 149
        return [1][key] if isinstance(key, (int, long)) else 9.0
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    keys = lambda self: ['a', 0]
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
container11 = Class10()
try:
    import sys
    class Temp12(object):
        def write(self, text):
            sys.stdout.write('|' + repr(text)[1:].replace('Error', ''))
    sys.stderr = Temp12()
    try:
        temp13 = TypeError(475)
        sys.excepthook(type(temp13), temp13, None)
    finally:
        sys.stderr = sys.__stderr__
    print
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set9.issubset(xrange(-6, 3, 2)), set9)
    observe(set9.intersection({8: 9223372036854775807, -2: [], 1: 1, u'': 2, '\x20spam': 3, 0: 4}, set9), set9)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(0x7f)
except Exception as error:
    print 'raised', repr(error)
try:
    temp14 = {'a': str5}
    exec 'def f(): return 1\nb = f()' in temp14
    print repr(temp14.get('b')), len(temp14)
    observe((set9).discard((1, 'a')))
    print repr((~9007199254740993))
    observe(str5.replace('\'', ' 12,spam 12 '), str5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(reversed(bytearray(b' Eggs,a aaa ')))
except Exception as error:
    print 'raised', repr(error)
try:
    temp15 = 3
    while temp15:
        temp15 -= 1
        str16 = ' Eggs,aaa \\ '
        observe(set9.__iter__(), set9)
    else:
        for int17 in range(4):
            try:
                print repr(set9)
            except StandardError as error:
                print 'raised', repr(error)
            else:
                temp18 = int17
                temp18 >>= 62
                print repr(temp18)
                print repr(128)
            finally:
                print repr(cmp('', 94691571))
        print repr(-8.97)
except Exception as error:
    print 'raised', repr(error)
try:
    str5 += '12'
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(list([any19 for any19 in ['', 'ab']]))
    except LookupError as error:
        print 'raised', repr(error)
    else:
        print repr(dict(container7))
    finally:
        for int20, any21 in zip(range(3), yielder3()):
            print repr(set9)
        else:
            print 138
            observe((object()).__subclasshook__(list))
    try:
        print repr(set9)
        observe((vars(type('Class', (), {'a': 1}))).copy().keys())
    finally:
        observe((set9).__ne__(frozenset()))
        raise ValueError('bad')
except Exception as error:
    print 'raised', repr(error)
try:
    if (-0j is not None):
        try:
            print 141
            print repr(str5)
        finally:
            print repr(str5)
            observe(Exception())
    else:
        print repr(445)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(long('4'))
    observe(((int22 for int22 in (1, 2))).__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str5, set9, set9))
except Exception as error:
    print 'raised', repr(error)
