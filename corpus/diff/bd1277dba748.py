"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray1 = bytearray(b'ab')
def unary2(any3):
    any4 = bool(any3)
    print (pow(13544300000000000043211, 32, -3) << 6)
    return any4
import _csv
reader5, writer6 = _csv.reader([b'0.29.3', b'\n",a,\r\n']), _csv.writer(type('Echo', (), {'write': repr})())
float7 = 1.0
unicode8 = u' 12 b'
def unary9(any10):
    print ('%F' % 6)
    print repr(any10)
    return any10
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))((99965239,), c=(), *(1, 2)))
except Exception as error:
    print 'raised', repr(error)
try:
    for int11 in range(-1):
        try:
            [][-1]
        except Exception, error:
            print type(error).__name__[:3], len(error.args)
            print repr(bytearray1)
        except:
            bytearray1.append(65)
            print repr(unicode8)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(id.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={'a': 6, 'b': 9, 1: 'a'}.viewitems(): getattr(type(value), name).__get__(value)})().__rxor__({0: 'x', 8: 'y'}.viewitems()))
    print ('%8d' % -8)
    class Temp12:
        a = 1
        def m(self): return 'base'
    class Temp13(Temp12):
        def __init__(self): self.b = 1
    class Temp14(dict):
        a = b = '\n'
        def m(self): return 'other'
    def temp15(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(2)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.a, each.b)
                    observe(each.a, each.b)
                except AttributeError:
                    print 'missing',
            if turn == 1:
                thing.__class__ = Other
            if turn == 2:
                thing.__class__ = Other
        print
    temp15(Temp12, Temp13, Temp14)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(2147483648)
    print repr(float7)
    observe((unary2.__get__(1).im_func).func_dict)
    print repr('' | (('ab'[:]).rfind('a b  c') ** -1))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([3, 1, 2])
    def yielder16():
        del bytearray1[-2:None:9223372036854775807]
        print repr(bytearray1)
        yield (bytearray1).strip()
        if unicode8:
            yield r'\naaa'
        yield frozenset('ab')
    print repr(list(yielder16()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((unicode8).isalnum())
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder17():
        return
        observe(bytearray1.remove(9), bytearray1)
        yield ['''X''', 'Eggs%']
        print repr(-6)
    print repr(list(yielder17()))
except Exception as error:
    print 'raised', repr(error)
try:
    any18 = (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(unicode8, 4, '', unicode8)
except Exception as error:
    print 'raised', repr(error)
try:
    for int19, any20 in enumerate((any21 for any21 in {0x7f: 1, 65536: 18446744073709551616}.items())):
        if int19 > 4: break
        print repr(any20)
        print repr('')
        if int19 < 481:
            1 / 0
except Exception as error:
    print 'raised', repr(error)
class Class22(object):
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 0
    def __cmp__(self, other): return -1
    def __int__(self):
        bytearray1[False:] = 'aaa'
        return 4
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: (7L).bit_length()
    def __coerce__(self, other):
        print 'in', 153
        return (1.0, 8)
    def __and__(self, other):
        del bytearray1[:0]
        return complex((float7 * (255 // 10)), float7)
    __rand__ = __and__
numeric23 = Class22()
try:
    print repr((unicode8, bytearray1, 0))
except Exception as error:
    print 'raised', repr(error)
