from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
float1 = -1.81
import _ast
long2 = (1 - 2 ** 128)
bytearray3 = bytearray(b'spam')
list4 = [257, 1, 8, 017]
int5 = 4
dict6 = {'a': u'\ufeff', 'b': u'a1_', 1: 'a'}
try:
    observe(complex(imag=int5))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({hashable7 for hashable7 in 'abc'} + long2)
except Exception as error:
    print 'raised', repr(error)
try:
    print True
except Exception as error:
    print 'raised', repr(error)
try:
    print '{} {!r}'.format(['', (-9223372036854775807 - 1)], complex(2.5, 0.5))
    print ('%o' % long2)
except Exception as error:
    print 'raised', repr(error)
try:
    def varied8(a, b='*', *tuple9, **dict10):
        observe(_ast.Break(int('1.0')))
        if (65535 % 2) > int('9540000000000000000005'):
            return
        return a, b, tuple9, sorted(dict10.items())
    print repr(varied8(65535))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(callable(int5))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.Is(int5, {str(int11): int11 for int11 in xrange(3) if int11}.copy().keys()))
except Exception as error:
    print 'raised', repr(error)
try:
    dict6.pop(int5, 0)
    print repr(int5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.List('', frozenset('ab')))
    observe((19538100000000000083164).__ror__((1 - 2 ** 128)))
    def yielder12():
        print repr((yield reduce((lambda a, b: cmp(b, a)), iter(u' a1_ aaa'), 0x7f)))
        yield (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(int5, *dict6.viewitems())
        for int13, any14 in zip(range(3), '\''[:1]):
            try:
                raise ValueError, (0, 406), None
            except Exception, error:
                print type(error).__name__[:3], len(error.args)
                print 8
            except:
                int13 &= 256
                yield any14
            print repr(coerce(complex('0-5.5j'), -0))
        else:
            print repr(u'Eggs\0')
            print ('\t').isdigit()
        print repr((yield (frozenset('ab') ^ {hashable15 for hashable15 in xrange(3)})))
    print repr(list(yielder12()))
    observe((vars(type('Class', (), {'a': (u'\u2028\0' * -1)}))).copy().keys())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({'a': (), -2: 1}.viewitems()).__rxor__({'a': True, 'b': 0, 1: 'a'}.viewitems()))
    class Temp16(object):
        a = 3
        def m(self): return 'base'
    class Temp17(Temp16):
        def __init__(self): self.b = 7
    class Temp18(dict):
        a = b = u'a1_\xdf'
        def m(self): return 'other'
    def temp19(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(0)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.a, each.b)
                    observe(Kind.a)
                except AttributeError:
                    print 'missing',
            if turn == 1:
                Kind.b = classmethod(lambda kind: 'class')
            if turn == 2:
                thing.__dict__.update(dict.fromkeys(range(4)))
        print
    temp19(Temp16, Temp17, Temp18)
except Exception as error:
    print 'raised', repr(error)
import _io
try:
    print repr((dict6, int5, list4))
except Exception as error:
    print 'raised', repr(error)
