"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def yielder1():
    for int2 in range(3):
        try:
            print repr((yield int2))
            print repr(int2)
            int2 >>= 31
        finally:
            try:
                break
            finally:
                any3 = -1
import _ast
import _ast
class Class4(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 0
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __index__(self):
        print 'in', 111
        return 3
    __int__ = __float__ = __index__
indexer5 = Class4()
set6 = set([16, (10 ** 308), 1L])
class Class7(object):
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __call__(self, *tuple8, **dict9):
        raise TypeError
        return tuple8, sorted(dict9)
caller10 = Class7()
def unary11(any12):
    for int13, any14 in enumerate(bytearray(b'\t\n')):
        if int13 > 4: break
        print repr(any14)
        observe(int13.__rpow__(0), int13)
        break
    return bytearray(b'')
try:
    observe(_ast.Pass())
except Exception as error:
    print 'raised', repr(error)
try:
    print float('-inf')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set6.symmetric_difference_update({hashable15: (int(True) - (65536 ** 1)) for hashable15 in (6, (1 // 256), -1)}), set6)
except Exception as error:
    print 'raised', repr(error)
dict16 = {0.0: 'a', u'a': [], -1: 1, -8.67: 2, 5: 3, 'a b  c': 4}
try:
    def temp17(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            b = 6 * a
            if (c * 0.5) <= b:
                kept.append(c / 256)
            a >>= row[0 % 3]
        return a, b, kept
    observe(temp17(5 + 1000, 5 / 4.0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(oct(97883991))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict16.get('a b  c'), dict16)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.ListComp())
except Exception as error:
    print 'raised', repr(error)
def unary18(any19):
    return any19
    observe(dict16.__iter__(), dict16)
    return ((-9223372036854775809).bit_length() & (-9223372036854775807 - 1))
try:
    print repr(('%G' % ((0xffffffffL + 1) - -6)))
    dict20 = dict16
    try:
        temp21 = (((u'%c' % '\0\n')).count(' ', 1) if (+(1 & 017)) >= 4611686018427387904 else 9)
        temp21 <<= 7
        print repr(temp21)
        for int22 in range(4):
            class Temp23:
                def write(self, text):
                    print 'wrote', repr(text)
            temp24 = Temp23()
            print >>temp24, 420, ((2 * '\0')).title(),
            print >>temp24, (u'Eggs12' + u'')
            print getattr(temp24, 'softspace', None)
            raise TypeError, {}
    finally:
        print repr(set6)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([[9, 3, 9, -6][1], set((bytearray(b'a b  c')).swapcase())])
    observe((yielder1()).send('ab'))
    observe((repr(float(255)).decode('utf-16', 'ignore')).find('*'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((vars(type('Class', (), {'a': 'Z'}))).__cmp__(vars(type('Class', (), {'a': (-9223372036854775809,)}))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set6, set6, ' a,X \0 '))
except Exception as error:
    print 'raised', repr(error)
