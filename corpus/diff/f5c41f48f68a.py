"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
deque1 = _collections.deque([0, 0, 6.3], 0)
unicode2 = u'\ufeffab'
def unary3(any4):
    for int5 in range(1):
        print (pow(-9223372036854775809, 2L) & -17L)
        if (any4 <= int5):
            print 'at', 4
    return u'a'
class Class6(set):
    tag = 18
set7 = Class6([1L, (1, 'a'), 16])
import array as array_module
array8 = array_module.array(b'd', [4.58e-14])
import _ast
try:
    observe(set7.discard(('%\x20f' % 0.49999999999999994)), set7)
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder9():
        try:
            class Temp10(object):
                a = 2
                def m(self): return 'base'
            class Temp11(Temp10):
                def __init__(self): self.b = 8
            class Temp12(Exception):
                a = b = True
                def m(self): return 'other'
            def temp13(Base, Kind, Other):
                thing = Kind()
                others = [type(Kind)('Kind', (Kind,), {})() for _ in range(5)]
                for turn in range(4):
                    for each in [thing] + others + [thing]:
                        try:
                            each.b = [turn]
                            observe(each.a, each.b)
                        except AttributeError:
                            print 'missing',
                    if turn == 1:
                        thing.__dict__ = {'b': -10L}
                    if turn == 2:
                        thing.__dict__ = {'b': 'a1_'}
                print
            temp13(Temp10, Temp11, Temp12)
        finally:
            print None,
        yield ''
        print repr(len({0: 'x', 8: 'y'}.values()))
        print format(1e308j, '.5F')
    print repr(unary3(xrange(9223372036854775805, 9223372036854775807)))
    observe(observe.__name__)
    print dict.fromkeys([(), 1, u'\U0001d7d8'], ())
    print repr([[temp14 for temp14 in range(2)] for any15 in [[1], (-6, '\x0b\x1c,'), u''] if False and (4294967296 / 3L) if temp14])
except Exception as error:
    print 'raised', repr(error)
def varied16(a, b=256, *tuple17, **dict18):
    try:
        print repr(dict18)
        observe((type(__builtins__)('name')).__repr__())
    finally:
        print repr(deque1)
    observe(array8.buffer_info()[1], array8)
    return a, b, tuple17, sorted(dict18.items())
try:
    set7.update(frozenset('ab'))
    print repr(set7)
except Exception as error:
    print 'raised', repr(error)
try:
    dict19 = {0: 'x', 8: 'y'}
except Exception as error:
    print 'raised', repr(error)
try:
    print (dict.fromkeys({0: 'x', 8: 'y'}, ' 12,a \r\n ') <= u'spamX')
    observe(set7.__rsub__(set7), set7)
    list20 = [(item * -2 % 122, item)[7 % 2] for item in range(74)] + range(3, 96) + range(83, 0, -1)
    list20.sort(key=lambda item: item // 256)
    print hash(tuple(list20))
    print (complex(0.5, 9.223372036854775807e18) != 460)
except Exception as error:
    print 'raised', repr(error)
try:
    set7 |= set()
except Exception as error:
    print 'raised', repr(error)
try:
    if isinstance('ab', str):
        print 160
    else:
        temp21 = 0
        while 1:
            temp21 += 1
            if temp21 > 2: break
            print 7.6
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((deque1, unicode2, set7))
except Exception as error:
    print 'raised', repr(error)
