"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Mortal1:
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 0
    def __del__(self):
        print 'del', self.tag
        pass
set2 = set('abc')
def yielder3():
    observe(reload(__import__('errno')).EPERM)
    yield divmod(1073741823, 3)
    int4 = 2147483647
    print (abs((2.5 ** 3)) + (abs(-4.57) ** -0.0)), 127
long5 = (1 - 2 ** 128)
class Class6:
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 0
    a = b = 1
    class Class8(object):
        def __repr__(self): return '<thing 7>'
        def __hash__(self): return -1
        def __cmp__(self, other): return 0
        def __get__(self, instance, owner):
            pass
            return instance is None, 9223372036854775807
        __set__ = __delete__ = lambda self, *arguments: observe(arguments[1:])
    method = Class8()
    def method(self, *tuple9):
        set2.add(8)
        return tuple9
    c = property(lambda self: 'a b  c')
    def __getattr__(self, name):
        print 'get', name
        if name[:2] == '__' or name == 'next':
            raise AttributeError(name)
        print 'in', 132
        return ((Mortal1(0), Mortal1(7)) * 0)
holder7 = Class6()
unicode10 = u'\x20'
try:
    observe(unicode10.endswith('a', -9, -1), unicode10)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr('*')
        try:
            print 'at', 8
            observe(((lambda: 0).__get__([[True], ('a', 'ab'), (2 ** 53 + 1L)])).im_func)
        finally:
            try:
                print repr(set2)
            except KeyError as error:
                print 'raised', repr(error)
            else:
                observe((u'-'.join(('', 'ab', '-'))).join(('<%.9r>' % (map((lambda value: value), []),))))
                print 'at', 8
            finally:
                print repr(unicode10)
                observe((buffer(b'abcdef')).__len__() and buffer(b'abcdefgh', 0 % 8).__rmul__(5))
    finally:
        print format(list({0: 'x', 8: 'y'}), u'')
except Exception as error:
    print 'raised', repr(error)
try:
    def temp11(a):
        class Inner(object):
            b = a
            c = [a for _ in 'xy'], list(a for _ in 'x')
            print repr(unicode10)
            def get(self):
                return a, self.b
        return Inner().get(), sorted(Inner.__dict__)
    print repr(temp11(''))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(([(-9223372036854775807 - 1), 8, 0, 256]).__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    print
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(b=-0.0, a=(1, 2), c=unicode10))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'')).rstrip())
    try:
        for int12, any13 in zip(range(3), {4611686018427387904: (['', 5] and -2147483648), cmp((5 * 255), long5): ('', ())}.values()):
            print repr(set2)
            observe((unicode10).rsplit('b', 3))
        else:
            raise KeyError([int14 & 0 for int14 in ((4 ^ 2), sum([1, 2, 3]), 1073741823) if int14 != ((long5).bit_length() - 32767)])
            try:
                print repr(unicode10)
            finally:
                print repr(set2)
        observe(unicode10.capitalize(), unicode10)
    finally:
        print repr(unicode10)
    observe(unicode10.endswith('a', -1, 0), unicode10)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(reduce((lambda a, b: (b, a)), 'ab', u'ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    import _sha512
    temp15 = getattr(_sha512, 'new', 0) or getattr(_sha512, 'sha512')
    md5_16 = temp15('')
    observe(md5_16.update('ab'), md5_16.hexdigest())
except Exception as error:
    print 'raised', repr(error)
try:
    import _weakref
    class Temp17(object):
        a = Mortal1(1)
    temp18 = Temp17()
    weakref19 = _weakref.ref(temp18, lambda reference: observe('first', reference()))
    temp20 = _weakref.proxy(temp18, lambda reference: observe('second', 'a'))
    print weakref19() is temp18, repr(temp20.a), _weakref.getweakrefcount(temp18), weakref19 == _weakref.ref(temp18)
    del temp18
    print weakref19()
except Exception as error:
    print 'raised', repr(error)
try:
    if ('\0').isalpha():
        temp21 = {0: Mortal1(3), 32767: Mortal1(3)}
        print 'held'
        temp21 = float('nan')
        print 'dropped'
    else:
        print repr(list(holder7))
        raise RuntimeError()
    observe(unicode10.isdigit(), unicode10)
    try:
        raise AttributeError, (2.5, 256), None
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        print 193
        observe(filter((lambda value: value), ([[temp22 for temp22 in range(2)] for any23 in iter(u'') if False if temp22], ' spam,spam aaa ')))
    except:
        set2.add(-7)
        print repr(set2)
    print repr((4 % 256))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(enumerate((4611686018427387904,), start=91940997))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('a b  c')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set2, set2, unicode10))
except Exception as error:
    print 'raised', repr(error)
