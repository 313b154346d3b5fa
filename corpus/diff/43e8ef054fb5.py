# py27: pools-off
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _ast
str1 = 'a b  c'
class Class2(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 8
    def __cmp__(self, other): return -1
    def __iter__(self):
        self.left = 1
        return self
    def next(self):
        print 'in', 177
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return {'\t\x20': ' X,a Hello World ', str(bytearray(b'ab')): 'a b  c'}
    __length_hint__ = lambda self: 4
walker3 = Class2().__iter__()
import operator
try:
    observe(_ast.Load())
    print 19557700000000000088096
    def varied4(a, b=65536, *tuple5, **dict6):
        try:
            return `94991916`
            raise 65535
        except Exception:
            for int7 in range(3):
                print 133
                dict8 = {-2147483648: 1, u'\ud800': [], u'a': 1, u'\xdfab': 2, 12: 3, True: 4}
            if False or intern(b''):
                print repr(dict6)
            else:
                print (1.0 + (128 & 128)), None
                return (((-9) >> 9) and '0')
        temp9 = 4j
        temp9 >>= 15
        print repr(temp9)
        return a, b, tuple5, sorted(dict6.items())
    print repr(varied4((-3 ** 99), 5.2, walker3, 2))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(walker3)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 193
        observe(str1.splitlines(), str1)
    finally:
        print repr(cmp(walker3, {'a': '0', 'b': 2.2250738585072014e-308, 1: 1}))
        raise IndexError, ('b\\', 7), None
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=((u'%s%r' % (u'ab', (frozenset(()) - {1, 2, 3}))) * -1): getattr(type(value), name).__get__(value)})().__rmul__(3))
except Exception as error:
    print 'raised', repr(error)
tuple10 = (92105572, r'\naaa')
try:
    observe(operator.inv(2L))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(map(repr, ((int11, 5e-324) for int11 in bytearray(b'\t') if (str1 in u'12b'))))
except Exception as error:
    print 'raised', repr(error)
try:
    int12 = 8
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str1.center(1, 'a'), str1)
except Exception as error:
    print 'raised', repr(error)
try:
    if (walker3 > '') and (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1):
        raise AttributeError(tuple10)
        int13 = -8
    else:
        def yielder14():
            try:
                print repr(tuple10)
                raise KeyError, 1
            except Exception:
                observe(operator.not_((bytearray(b'a b  c')).rjust(4)))
            yield (unicode(float('-inf')) and u'ab')
            print 114
        print repr(list(yielder14()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((tuple10, tuple10, tuple10))
except Exception as error:
    print 'raised', repr(error)
