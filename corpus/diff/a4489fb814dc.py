"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _struct
Struct1 = _struct.Struct(b'<iB')
def yielder2():
    print repr((complex(float('nan'), 1.75e-13) / 3))
    yield -8.72
    observe(Struct1.pack_into(bytearray([9, 0]) * 9, 3, 97, 128), Struct1)
import _collections
deque3 = _collections.deque([['a'], (2.5, 3), 1])
class Class4(str):
    __slots__ = ()
    __slots__ = ()
str5 = Class4(b'{}')
int6 = -2
import _ast
class Class7:
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __index__(self):
        deque3.append((bytearray([255, 9]) * 1))
        return None
    __int__ = __float__ = __index__
indexer8 = Class7()
try:
    print repr(('ab' or {'a1_': (u'\ufb01',), 1: (lambda (a, b), c=u'': (c, b, a))({1: 2, 3: 4})}))
    observe(hasattr((pow((1 - 2 ** 128), 1, 3) >> 15), '__module__'))
    any9, any10 = temp11 = (-6, (1e308j if 255 else frozenset()))
    print repr((any9, any10))
except Exception as error:
    print 'raised', repr(error)
try:
    temp12 = 0
    while 1:
        temp12 += 1
        if temp12 > 2: break
        observe(basestring(float('inf')))
    print '{a!s:}'.format(a={})
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    def temp13(frame, event, argument):
        if frame.f_code.co_name != 'observe':
            print event[:4], frame.f_lineno,
            return temp13
    sys.settrace(temp13)
    try:
        list(yielder2())
    finally:
        sys.settrace(None)
    print
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((464 & 482))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((1.0).as_integer_ratio())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.keyword())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(type('Class', (), {'a': 1})): getattr(type(value), name).__get__(value)})().__cmp__(vars(type('Class', (), {'a': 1}))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int6.__ror__(-10L), int6)
    try:
        for int14 in range(True):
            deque3.append(int14)
            print repr(deque3)
        print 'at', 9
        raise ValueError('bad')
    except Exception:
        class Temp15(object):
            def __enter__(self): return indexer8
            def __exit__(self, kind, value, traceback):
                print 'exit', kind is None
                return isinstance(-4, dict)
        with Temp15():
            print 147
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=OSError(-5): getattr(type(value), name).__get__(value)})().__init__())
        int6 = (6 if str5.endswith((255,)) else int6)
    observe(_ast.arguments())
    observe(int6.denominator, int6)
except Exception as error:
    print 'raised', repr(error)
try:
    temp16 = 3
    while temp16:
        temp16 -= 1
        break
    else:
        if True:
            print repr(deque3)
        elif int6 % 2:
            raise AttributeError({1, 2, 3})
            temp17 = int6
            temp17 ^= -1
            print repr(temp17)
        raise ValueError('bad')
except Exception as error:
    print 'raised', repr(error)
try:
    observe((complex(int6, 1.0)).__lt__(int6))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(ZeroDivisionError(bytearray(b'ab'), set()))
except Exception as error:
    print 'raised', repr(error)
try:
    def varied18(a, b=0.0, *tuple19, **dict20):
        print repr(0.5)
        return a, b, tuple19, sorted(dict20.items())
    print repr(list(yielder2()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'')).remove(98))
except Exception as error:
    print 'raised', repr(error)
try:
    dict21 = {'a': 1, 'b': 'a', 1: 5}
    try:
        raise RuntimeError(indexer8)
    finally:
        print 'at', 7
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((0, int6, str5))
except Exception as error:
    print 'raised', repr(error)
