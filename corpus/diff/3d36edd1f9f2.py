from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(int):
    __slots__ = ()
    def __idiv__(self, other, *rest):
        print 'in', 195
        return 1.0
    def __setitem__(self, *arguments):
        print 'store', repr(arguments)
        pass
    def __int__(self):
        pass
        return 3
int2 = Class1(255)
class Class3(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    def __index__(self):
        print 'in', 135
        return True
    __int__ = __float__ = __index__
indexer4 = Class3()
class Class5:
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = 'a'
    method = staticmethod(lambda *arguments: arguments)
    def method(self, *tuple7):
        print repr(tuple7)
        return tuple7
    @property
    def c(self):
        [][9223372036854775807]
        return [3, 1, 2]
    @c.setter
    def c(self, value):
        print 'set', repr(value)
    method = staticmethod(lambda *arguments: arguments)
holder6 = Class5()
str8 = 'a'
try:
    observe((32767).__hex__())
except Exception as error:
    print 'raised', repr(error)
try:
    def varied9(a, b=9007199254740993, *tuple10, **dict11):
        print repr(str8)
        tuple10 += (3.0, 0, u'\u0663\uffff')
        return a, b, tuple10, sorted(dict11.items())
    print repr(varied9([18, 0, 2, 128], b=int2))
    print repr((int2 ^ (-257)))
    any12 = (1, 2)
    if (() >= any12) or any12:
        print 'at', 0
    else:
        if False:
            print repr(str8)
        else:
            raise (KeyError, KeyError), 1
            print format((str8 + repr(any12)), '0>')
except Exception as error:
    print 'raised', repr(error)
try:
    for int13 in range(3):
        print format((-1 + 3.5j), '.9E')
        print 'at', 3
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    temp14 = _json.make_encoder({}, len, _json.encode_basestring_ascii, None, ':', ',', 0, 5 % 2, 6)
    print repr(temp14([u'\uac01ab', {(): int2, 'a': 1}], 0))
except Exception as error:
    print 'raised', repr(error)
int15 = 0x7f
try:
    try:
        raise ValueError('bad')
    except KeyError, error:
        print type(error).__name__[:3], len(error.args)
        holder6.__class__.b = [[0], (4, ()), -2147483648]
        print repr(int2)
        observe((bytearray(-1 * 3)).rjust(1))
    except:
        for int16 in range(3):
            print repr(str8)
        observe(compile('a + 9', 'text', 'eval', 0, 1).co_names)
except Exception as error:
    print 'raised', repr(error)
class Class17:
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 0
    def __enter__(self):
        print 'in', 179
        return holder6
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        holder6.method = ((0xffffffffL ^ ord('\0')) ^ int2)
        return (str8, u'\uac01'[0L])
manager18 = Class17()
try:
    print indexer4,
    list19 = [-9223372036854775809, 1]
    observe((False).__rxor__((str8 == 1e308j)))
except Exception as error:
    print 'raised', repr(error)
try:
    with manager18 as any20:
        print repr((-9223372036854775807 - 1))
        raise SyntaxError(str8, ('file', 4, 2, 'aaa'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(isinstance((((0, 1) + 'ab'.partition('\0')) + (int2, indexer4)), dict))
except Exception as error:
    print 'raised', repr(error)
class Class21(holder6.__class__, object):
    a = property(lambda self: str8)
    method = staticmethod(lambda *arguments: arguments)
    def method(self, *arguments):
        return getattr(super(Class21, self), 'a', 0), arguments
holder22 = Class21()
try:
    observe(str8.isalnum(), str8)
    print repr(str8)
    observe(str8.title(), str8)
    print list({'a': 0, 'ab': [], u'a': 1, -2: 2, 2.2250738585072014e-308: 3, 9007199254740993: 4}.itervalues())
except Exception as error:
    print 'raised', repr(error)
import array as array_module
array23 = array_module.array(b'c', b'a b  c')
raise SystemExit
