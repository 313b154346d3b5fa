"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import binascii
list1 = range(26)
set2 = set(())
class Class3(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: NotImplemented
    def __long__(self):
        pass
        return 3
    def __ixor__(self, other, *rest):
        print 'in', 179
        return 98001754
    def __int__(self):
        list1[0:] = (' Hello World,spam \x20 '[:], divmod((-(10 ** 308)), 10))
        return 2
    def __long__(self):
        print 'in', 134
        return 2
    __int__ = __long__ = __index__ = lambda self: 0
numeric4 = Class3()
import _io
unicode5 = u'spam'
list6 = range(26)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=0.0: getattr(type(value), name).__get__(value)})().__ne__(1.1))
    observe(binascii.b2a_qp('ab', 0, istext=4, header=-1))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('ab').islower()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_io.StringIO())
except Exception as error:
    print 'raised', repr(error)
try:
    print '{a!s:*<16}'.format(a=numeric4)
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%d' % (-3 ** 99))
    observe(((1 - 2 ** 128)).imag)
    list6[0:-2] = [3, 1, 2]
    print repr(list1)
    observe(binascii.b2a_hex('0'.join(['a', 'b'])))
except Exception as error:
    print 'raised', repr(error)
try:
    for int7, any8 in zip(range(3), dict({(10 ** 30): -2, ' b,Eggs \n ': 'a'}, a=numeric4)):
        try:
            print 123
            class Temp9:
                a = 0
                def m(self): return 'base'
            class Temp10(Temp9):
                def __init__(self): self.b = 3
            class Temp11(Exception):
                a = b = ()
                def m(self): return 'other'
            def temp12(Base, Kind, Other):
                thing = Kind()
                others = [type(Kind)('Kind', (Kind,), {})() for _ in range(0)]
                for turn in range(4):
                    for each in [thing] + others + [thing]:
                        try:
                            observe(each.a, each.b)
                            observe(each.m())
                        except AttributeError:
                            print 'missing',
                    if turn == 1:
                        del Base.a
                    if turn == 2:
                        thing.__class__ = Other
                print
            temp12(Temp9, Temp10, Temp11)
        except StandardError as error:
            print 'raised', repr(error)
        else:
            print repr(set2)
        finally:
            print repr(int7)
    else:
        print 'at', 6
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 180
    finally:
        print repr(set2)
except Exception as error:
    print 'raised', repr(error)
try:
    print (((-9223372036854775807 - 1),) * 2),
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list1.reverse(), list1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(binascii.b2a_qp(bytearray(0 * True), 0, 3, 20))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((unicode5, set2, unicode5))
except Exception as error:
    print 'raised', repr(error)
