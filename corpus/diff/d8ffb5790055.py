"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import array as array_module
array1 = array_module.array(b'i', [1, 2, 2])
set2 = set([0, 8, 16])
def yielder3():
    print repr(set2)
    yield (32767 and ())
    print
class Class4:
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 0
    def __cmp__(self, other): return -1
    def __enter__(self):
        print 'in', 166
        return -7771
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        set2.discard((1, 15))
        return set2
manager5 = Class4()
long6 = -19L
import imp
int7, str8 = 94811536, 'Xaaa'
try:
    print repr(str8)
    print repr([any9 for any9 in {1: 2}.viewitems()])
    observe(getattr(manager5, 'a', 1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u' ab \u01c5').isalpha())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(compile('b = a', 'text', 'exec').co_code)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(long6.__index__(), long6)
    observe(array_module.array(b'd', [2.5]))
    if (str('a b  c') in str8) or (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))({}, *(1, 2)):
        [][0]
    else:
        observe(int7.conjugate(), int7)
        raise ValueError('bad')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str8.isdigit(), str8)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe(array_module.array(b'u', u'a\u20ac'))
    finally:
        observe(imp.reload(1073741824))
    def binary10(any11, any12):
        any13 = 0.5
        observe(observe.__name__)
        return cmp(any11, any12)
    print repr(list(yielder3()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'aaaX')
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 178
    except Exception as error:
        print 'raised', repr(error)
    else:
        for int14 in range(5):
            print repr(int14)
            def yielder15():
                print 148
                observe(type('Own', (), {'__getattribute__': lambda self, name, value=SystemExit('\t%'): getattr(type(value), name).__get__(value)})().__init__(bytearray(b'ab')))
                yield str8
                observe(type('Own', (), {'__getattribute__': lambda self, name, value=ReferenceError(426): getattr(type(value), name).__get__(value)})().__init__())
            print repr(list(yielder3()))
    finally:
        print 121
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=((3.3 - 3j) ** 3): getattr(type(value), name).__get__(value)})().__le__(3.1))
    print repr({manager5: int7, -9223372036854775807: (255 >> 3)})
except Exception as error:
    print 'raised', repr(error)
try:
    for int16, any17 in enumerate(str8):
        if int16 > 4: break
        print repr(any17)
        print repr(set2)
        print '{:{}.{}}'.format(-9.58, 3, 4)
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder18():
        for int19 in range(3):
            try:
                print repr((yield int19))
                print '{:^\x20.6F}{{}}'.format(int7)
            finally:
                dict20 = {1.0: (-0 + 0.5j), chr(65): long6}
    print repr(list(yielder3()))
except Exception as error:
    print 'raised', repr(error)
class Class21(object):
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    def __enter__(self):
        print 'in', 156
        return '''ab'''
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        pass
        return ('a' or u'\udc00')
manager22 = Class21()
try:
    observe(imp.load_module('errno', int7, 'name', str8.partition('\n')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int7.__rdiv__(int7), int7)
    observe((property(bool)).deleter((lambda value: value)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int7.__mod__(10), int7)
except Exception as error:
    print 'raised', repr(error)
try:
    set2.add(manager5)
    print repr(set2)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int7, int7, int7))
except Exception as error:
    print 'raised', repr(error)
