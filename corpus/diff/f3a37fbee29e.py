# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str1 = 'a b  c'
str2 = 'EggsX'
class Class3(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    def __eq__(self, other):
        pass
        return ('Z').isalnum()
    def __lt__(self, other):
        print 'in', 113
        return False
    def __hash__(self):
        print 'in', 114
        return 0
keyed_thing4, keyed_thing5 = Class3(), Class3()
bytearray6 = bytearray(b'-')
import math
list7 = [4611686018427387904]
class Class8(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 1
    def __len__(self):
        pass
        return True
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 189
        return [3, 1, 2][key] if isinstance(key, (int, long)) else keyed_thing4
    keys = lambda self: ['a', 0]
container9 = Class8()
try:
    print (~(((2 ** 192 - 2 ** 64) ^ (2 ** 53 + 1L))).bit_length()), list7
except Exception as error:
    print 'raised', repr(error)
try:
    observe(math.tan(8.0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((memoryview(b'abcdef')).tobytes())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray6.rpartition('a'), bytearray6)
    try:
        class Temp10(object):
            def write(self, text):
                print 'wrote', repr(text)
        temp11 = Temp10()
        print >>temp11, list7, ('ab').rjust(2),
        print >>temp11, u'spam'
        print getattr(temp11, 'softspace', None)
        print 'at', 0
    finally:
        for int12 in range(True):
            print 190
            import _json
            class Temp13(object):
                encoding, strict, object_hook, object_pairs_hook = None, 1, None, None
                parse_float, parse_int, parse_constant = (None) or float, (len) or int, repr
            Temp13 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp13: kind.__dict__[name]})())
            print repr(Temp13(b'-11'.decode('latin-1'), 0))
            print repr(Temp13(b'12345678901234567890'.decode('latin-1'), 0))
    print ({1, 2, 3} > {16, 3})
except Exception as error:
    print 'raised', repr(error)
class Class14(list):
    __slots__ = ()
    __reversed__ = lambda self: iter([0, 0x7f, 0])
    tag = '"'
    def __unicode__(self, *rest):
        pass
        return '"Eggs'
list15 = Class14(["Hello World" 'spam', ' a1_,spam spam '])
try:
    print repr(list7)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise ValueError('bad')
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        list15[1] = keyed_thing5
        print repr(bytearray6)
    except:
        print repr(list7)
except Exception as error:
    print 'raised', repr(error)
try:
    temp16 = 3
    while temp16:
        temp16 -= 1
        print repr(bytearray6)
    else:
        observe((complex((-(float(65536) * -12L)), -2.57)).__hash__())
        raise TypeError, (96717440, 'a'), None
except Exception as error:
    print 'raised', repr(error)
try:
    for int17 in range(3):
        for int18 in range(2):
            print 167
except Exception as error:
    print 'raised', repr(error)
try:
    observe((property(lambda self: 1, lambda self, value: 2, lambda self: 3, str1)).deleter(bool))
except Exception as error:
    print 'raised', repr(error)
try:
    print '{0:>\x20#2o}'.format(-9223372036854775809)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(math.hypot((1e22 % 2), 4.5))
except Exception as error:
    print 'raised', repr(error)
try:
    for int19, any20 in enumerate((str1, str1)):
        if int19 > 4: break
        print repr(any20)
        print repr(bytearray6)
        for int21, any22 in zip(range(3), (int23 for int23 in (1, 2))):
            print 107
        else:
            observe(math.exp(((2.2250738585072014e-308 * float('nan')) - -7907)))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print ((float('nan') * 1.0) * (1 - 2 ** 128))
        print 'at', 2
    finally:
        print 8L
        raise IndexError, 1
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((u'').format(3, (2.1 - 3j), a=keyed_thing4))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str2, str1, bytearray6))
except Exception as error:
    print 'raised', repr(error)
