"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _io
set1 = set('abc')
dict2 = {u'a': 'aba', (): [], '\0': 1, 3: 2, -2: 3, 8: 4}
class Class3:
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return -1
    def __lt__(self, other):
        dict2.clear()
        return 'X'
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: 'a b  c'
    def __and__(self, other):
        pass
        return round(1.0, 9223372036854775807)
    __rand__ = __and__
numeric4 = Class3()
set5 = set('abc')
def nullary6():
    observe(frozenset(set1))
    return ([1, (-9223372036854775807 - 1), ()] if cmp(9223372036854775808, 0) == 413 else pow(pow((2 ** 127), 62, 1), 62, -1))
long7 = -13L
try:
    observe((ArithmeticError(7)).__init__())
    observe(_io.IncrementalNewlineDecoder(1e308j, 0, 'replace'))
    print repr(int(numeric4))
    temp8 = 3
    while temp8:
        temp8 -= 1
        observe(set5.isdisjoint([256, 2.0e8]), set5)
        continue
    else:
        int9 = (+2147483647)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{} {!r}'.format(numeric4, [(any10, int11) for any10 in ('a', 5) for int11 in range(2)])
    observe(_io._TextIOBase())
    observe(dict2.__iter__(), dict2)
    observe(_io.BlockingIOError(2, '\xe9{}'[::3]))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp12(object):
        def __enter__(self): return u'\ud800'
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return (u'a12' in 'a b  c')
    with Temp12():
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=type('Class', (object,), {'a': len({})}): getattr(type(value), name).__get__(value)})().__ne__(type('Class', (), {})))
        print 'at', 4
except Exception as error:
    print 'raised', repr(error)
try:
    iterator13 = (any14 for any14 in u'\0b'.split())
except Exception as error:
    print 'raised', repr(error)
try:
    def temp15(function):
        def wrapper(*values, **named):
            try:
                observe((BaseException(1)).__delattr__('a'))
                return 1
            finally:
                pass
            return [function(*values, **named)]
        return wrapper
    @temp15
    def varied16(a, b='\ta', *rest, **named):
        return a, b, rest
    print repr(varied16(b=(u'a').replace(' ', u'\u2028', 9), a=cmp(0, 1), c=[-1, (1e308 or (-0j / -3))]))
    print repr(unicode(numeric4))
    print repr(u' Eggs \0')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(nullary6())
    print long7
    try:
        raise KeyError, ((), 0), None
    except (IndexError, KeyError), error:
        print type(error).__name__[:3], len(error.args)
        dict2.update(dict.fromkeys(range(16)))
        print repr(dict2)
        raise
    except:
        print repr(r'\naaa')
except Exception as error:
    print 'raised', repr(error)
try:
    print [-2147483648, [-9223372036854775807, 4611686018427387904], numeric4]
    def varied17(a, b=0b101, *tuple18, **dict19):
        print repr(set5)
        return a, b, tuple18, sorted(dict19.items())
    print repr(nullary6())
except Exception as error:
    print 'raised', repr(error)
try:
    dict20 = dict2
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((divmod(0.1, ((4611686018427387904 ** 0) or 1)) + (1, 2)))
    try:
        print 142
        dict2[16] = dict2.get(16, 0) * 1
        print repr(dict2)
    finally:
        print repr(set5)
        observe(_io.BufferedReader(__import__('_io').BytesIO(b'X'), buffer_size=5))
    iterator21 = iter((set1).difference())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(nullary6())
    set5.add(1.0)
    print repr(dict2)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict2, 1, set1))
except Exception as error:
    print 'raised', repr(error)
