from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1:
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: u'ab'
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: [0, ((9223372036854775808 >> 63) ^ 3), 1.8]
    def __mul__(self, other):
        print 'in', 197
        return None
    __rmul__ = __mul__
    def __or__(self, other):
        pass
        return (+128)
    __ror__ = __or__
    def __int__(self):
        print 'in', 187
        return 1
    def __pow__(self, other):
        pass
        return (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))((7.6 - 7j), *{}.values())
    __rpow__ = __pow__
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: NotImplemented
numeric2 = Class1()
float3 = 7.1
class Class4(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __coerce__(self, other):
        pass
        return (1073741824, other)
    __hex__ = __oct__ = lambda self: 0
    def __xor__(self, other):
        raise TypeError
        return NotImplemented
    __rxor__ = __xor__
numeric5 = Class4()
list6 = [2147483647, 6, 8, 0b101]
import gc
try:
    try:
        try:
            raise ValueError, format(((cmp(7, -1) ** 3) + 486), '0,d')
            raise ValueError('bad')
        except Exception:
            print repr([-7022, float3, slice(1, 2)])
            print pow(pow(18446744073709551615, 65, -3), 3), numeric5
        raise IndexError(list6)
        raise AttributeError((6 / 256))
    except Exception:
        observe((vars(type('Class', (), {'a': True}))).keys())
        print 'at', 1
    try:
        print 192
        print list6
    except TypeError as error:
        print 'raised', repr(error)
    else:
        any7 = 3
        raise ValueError('bad')
    finally:
        print list(reversed((1, 2)))
    observe(memoryview(b'abcdef').tolist())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((''.partition(' ') + divmod(-7903, -4294967296)))
    observe(gc.get_debug())
    pass
except Exception as error:
    print 'raised', repr(error)
try:
    print list(iter(''))
    for int8 in range(2):
        try:
            raise UnicodeEncodeError(017)
        except Exception, error:
            print type(error).__name__[:3], len(error.args)
            try:
                1 / 0
            except LookupError, error:
                print type(error).__name__[:3], len(error.args)
                break
            except:
                continue
        except:
            break
        observe((bytearray(b'ab')).__le__(''))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(float3.as_integer_ratio(), float3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((((set() ^ set({1, 2, 3})) - {hashable9 for hashable9 in [(1, 'a'), '']})).__lt__(frozenset([9223372036854775807, 9007199254740993])))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe(gc.get_debug())
        print 'at', 5
    finally:
        list6.sort()
        print repr(list6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(memoryview(b' spam,12 \x0b\x1c ')[1:].tolist())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(float3.__truediv__(1.9), float3)
except Exception as error:
    print 'raised', repr(error)
set10 = set([-1, '-', u'a'])
try:
    observe(gc.enable())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(numeric5 | '-')
except Exception as error:
    print 'raised', repr(error)
import _collections
deque11 = _collections.deque([3, 1, 2], 8)
try:
    try:
        try:
            try:
                print 'at', 0
                observe(deque11.clear(), deque11)
                {}[464]
            except Exception:
                print repr(set10)
            raise ValueError('bad')
            raise OSError(0, '-%', frozenset('ab'))
        except Exception:
            try:
                raise SyntaxError, 1e308
            except (KeyError, RuntimeError), error:
                print type(error).__name__[:3], len(error.args)
                print repr(deque11)
                print 15316100000000000035352
            except:
                raise
    except StandardError as error:
        print 'raised', repr(error)
    else:
        observe(([4, 5, 6, 32767].__len__).__cmp__([3, 1, 2].__len__))
    finally:
        print repr(0)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list6, list6, set10))
except Exception as error:
    print 'raised', repr(error)
