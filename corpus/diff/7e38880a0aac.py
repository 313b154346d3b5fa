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
    iterator2 = iter('ab')
    if ((257 | 4611686018427387904) > (float('nan') - 1e22)) and 1:
        yield 'a'
    yield {0: 'x', 8: 'y'}.keys()
    print repr('\\X')
set3 = set([-1, (1, 'a'), (), 5.7, -2, '\x0b\x1c'])
str4 = '''spam'''
list5 = []
str6 = ' '
try:
    print (2147483648 / ((int('1.0') ^ (6 >> 62)) or 1)), [99591552, int(False)]
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-2)
except Exception as error:
    print 'raised', repr(error)
class Class7(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 0
    def __cmp__(self, other): return 0
    def __neg__(self):
        list5[0L] = {'a': -18L, 'b': 0, 1: 0.49999999999999994}
        return (2147483648 ^ 4)
    def __rrshift__(self, other, *rest):
        list5[False:1] = [-5, 8, 0, -7612]
        return (~ord('\n'))
    __float__ = lambda self: -6.97
    def __rshift__(self, other):
        pass
        return (-9223372036854775807 - 1)
    __rrshift__ = __rshift__
numeric8 = Class7()
try:
    try:
        dict9 = {0.0: 'ab', 1: (1 or numeric8)}
        observe(str6.format(dict9, u'\U0010ffff', a=None), str6)
        [][-1]
    except Exception:
        print repr(set3)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp10(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            c = (c * 0.5) - b
            if 0.5 == 256:
                kept.append(0.5 % 256)
            a, b = b, c
        return a, b, kept
    observe(temp10(-9.10, -2))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str6.isalnum(), str6)
    def temp11(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            a = 256 & b
            b = 0.5 / 0.5
            b = (c * 0.5) + 1
        return a, b, kept
    observe(temp11(-5.62, 3 + 1000))
    observe((7j).real)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=iter([1, 2]): getattr(type(value), name).__get__(value)})().__iter__())
    try:
        try:
            iterator12 = iter((1, 2))
        finally:
            print 173
    finally:
        try:
            temp13 = 3
            while temp13:
                temp13 -= 1
                print repr(['a b  c', '\xe9'])
            else:
                print repr((lambda (a, b), c='a': (c, b, a))((9223372036854775808, numeric8)))
            observe(type('Own', (), {'__getattribute__': lambda self, name, value='a b  c'.partition('\0'): getattr(type(value), name).__get__(value)})().__rmul__(2))
        except Exception as error:
            print 'raised', repr(error)
        else:
            observe((vars(type('Class', (), {'a': 1}))).values())
            print 'at', 1
        finally:
            print repr(str4)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(numeric8 * -1)
    observe(list5.append((--7403)), list5)
except Exception as error:
    print 'raised', repr(error)
dict14 = {1.0: r'\nHello World', 0: [], u'\n': 1, 408: 2, 1: 3, (1, 'a'): 4}
import imp
try:
    list15 = [(item * 9007199254740993 % 155, item)[2 % 2] for item in range(71)] + range(0, 95) + range(88, 0, -1)
    list15.sort(reverse=True)
    print hash(tuple(list15))
    print ('%5E' % 4.3)
    print ((12254400000000000031350, 480, 'XHello World') > ((4294967296, 0.0, 9223372036854775807) + (1, 2)))
    observe((frozenset()).issubset([True, -2.64, u'a', 99566547, 3, 1.0]))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict14, 2147483647, list5))
except Exception as error:
    print 'raised', repr(error)
