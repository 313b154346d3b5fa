def observe(*values):
    for value in values:
        value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 1 or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return -1
    def __eq__(self, other):
        print 'in', 137
        return False
    def __lt__(self, other):
        print repr(256)
        return (not (-9223372036854775807 - 1))
    def __hash__(self):
        pass
        return 2
keyed_thing2, keyed_thing3 = Class1(), Class1()
class Class4:
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 1
    def __call__(self, *tuple5, **dict6):
        dict6.update(dict6)
        return tuple5, sorted(dict6)
caller7 = Class4()
import _codecs
float8 = 0.5
class Mortal9:
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 0
    def __del__(self):
        print 'del', self.tag
        pass
import cStringIO
StringI10, StringO11 = 'a', cStringIO.StringIO()
try:
    try:
        float8 -= 1.0
    finally:
        while 1:
            temp12 += 1
            if temp12 > 2: break
            try:
                print (Mortal9(6) != 0)
                raise KeyError
            except Exception:
                observe((bytearray([127, 255])).title())
                continue
        print 'at', 1
except Exception as error:
    print 'raised', repr(error)
try:
    observe(float8.__new__(int), float8)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((type('Class', (list,), {'__slots__': 'a'})).__ne__(type('Class', (object,), {float8})))
except Exception as error:
    print 'raised', repr(error)
try:
    dict13 = dict.fromkeys(0, tuple(iter([0, 1, 2].pop, 0)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(caller7)
except Exception as error:
    print 'raised', repr(error)
dict14 = {'a': -2, 'b': 1, 1: 0}
try:
    observe(_codecs.utf_32_ex_decode('ab', 'replace', 3, True))
except Exception as error:
    print 'raised', repr('a')
try:
    try:
        [][-2]
    except Exception:
        for int15 in range(2):
            observe(type('Own', (), {'__getattribute__': lambda self, name, value={Mortal9(0): {0: 'x', 8: 'y'}.values()[:-1], ' Eggs,X aaa ': (8 & (256 | -2147483648))}: getattr(type(value), name).__get__(value)})().__getattribute__('__class__'))
            if '' <= (0 * (pow((2 ** 127), 4, -4294967296)).bit_length()):
                break
        raise
except Exception as error:
    print 'raised', repr(error)
import _io
BytesIO16, StringIO17 = _io.BytesIO(b'ab%'), _io.StringIO(u'a1_')
try:
    print repr((-(-3 ** 99)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict14, 0, 0))
except Exception as error:
    print 'raised', repr(error)
# py27: each
