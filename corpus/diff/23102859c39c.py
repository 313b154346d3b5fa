"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
long1 = 18446744073709551615
set2 = set('abc')
class Class3(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    def __nonzero__(self):
        print 'in', 102
        return 3
    def __mul__(self, other):
        set2.add('bX')
        return (0b101 if False and -5 else (9223372036854775807 % 1))
    __rmul__ = __mul__
    __float__ = lambda self: 0.1
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: -7
    __hex__ = __oct__ = lambda self: None
numeric4 = Class3()
import _weakref
long5 = 0L
import operator
import _io
BytesIO6, StringIO7 = _io.BytesIO(b'aaa'), _io.StringIO(u'\uac01')
try:
    temp8 = {'a': 8.0}
    exec 'class b: a = a\nb = b.a' in temp8
    print repr(temp8.get('b')), len(temp8)
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    class Temp9:
        def find_module(self, name, path=None):
            print 'find', name, path
            return self if name[:7] == 'package' and name[-1] != 'x' else None
        def load_module(self, name):
            module = sys.modules.setdefault(name, type(sys)(name))
            module.__dict__.update(__path__=[], __all__=[1], a=128, _b=1)
            return module
    sys.meta_path.append(Temp9())
    try:
        temp10 = {'__name__': 'package.one', '__package__': None}
        exec 'import package.one\n' + 'from ...two import a' in temp10
        print sorted(temp10)
    finally:
        del sys.meta_path[:]
        print [sys.modules.pop(name) and name for name in sorted(sys.modules) if name[:7] == 'package']
except Exception as error:
    print 'raised', repr(error)
try:
    for int11 in range(1):
        observe(operator.__lt__('\\', ((127 == int11 == 1073741824) * (long1 ^ int11))))
    if isinstance(numeric4, dict):
        print repr(bin((--7748)))
        print 'at', 0
    else:
        try:
            print 140
            raise OverflowError, 19
        except Exception:
            raise ValueError('bad')
    import sys
    class Temp12(object):
        def write(self, text):
            sys.stdout.write('|' + repr(text)[1:].replace('Error', ''))
    sys.stderr = Temp12()
    try:
        temp13 = ValueError(128)
        sys.excepthook(type(temp13), temp13, None)
    finally:
        sys.stderr = sys.__stderr__
    print
    observe(({u' b b': 0, 65536: (-3 ** 99)}.viewkeys()).__contains__(9007199254740993))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(max(([[temp14 for temp14 in range(2)] for any15 in [] if True if temp14], (4294967295 ^ 4)), -9223372036854775807, key=(lambda value: value)))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(-9223372036854775807)
    finally:
        def nullary16():
            def yielder17():
                print repr(set2)
                observe(long5.__repr__(), long5)
                yield (-(255 & 4))
                print repr(dict(enumerate((1, 2))).copy())
                print
            print repr(list(yielder17()))
            print '{} {!r}'.format(-0j, 'Z')
            return u'7'
        print repr(nullary16())
        raise EnvironmentError(1)
except Exception as error:
    print 'raised', repr(error)
try:
    list18 = sorted(iter([3, 1, 2]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(reduce((lambda a, b: cmp(repr(a), repr(b))), ((int19, repr((+-5))) for int19 in [1, 2, 3] if (not u'') or (u'' * -1))))
    observe((unicode(None)).__getitem__(-2))
except Exception as error:
    print 'raised', repr(error)
import _collections
deque20 = _collections.deque(['aaa12', 'ab'])
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=buffer(b'abcdef'): getattr(type(value), name).__get__(value)})().__len__() and buffer(b'abcdefgh', 0 % 8).__mul__(3))
except Exception as error:
    print 'raised', repr(error)
frozenset21 = frozenset('abc')
try:
    any22 = 0x7f
except Exception as error:
    print 'raised', repr(error)
try:
    observe((vars(type('Class', (), {'a': 1}))).get('__module__', {'a': 96075201, 'b': 0, 1: 9007199254740992.0}))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set2, deque20, deque20))
except Exception as error:
    print 'raised', repr(error)
