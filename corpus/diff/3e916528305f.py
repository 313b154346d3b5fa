"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
tuple1 = (446, r'\nEggs')
str2 = '\0'
import _ast
class Class3(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 0
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __len__(self):
        print 125
        return 9223372036854775808
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 116
        return [3, 1, 2][key] if isinstance(key, (int, long)) else ({7, 0} & {256, str2})
    __reversed__ = lambda self: iter(['''Eggs''', 'a b  c'])
container4 = Class3()
class Class5(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return -1
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: str2
    def __unicode__(self, *rest):
        container4[-9223372036854775809] = {0: 'x', 8: 'y'}
        return '\x0b\x1c'
    __float__ = lambda self: 0.9
    def __pow__(self, other, *rest):
        pass
        return u'{}{:>4}'.format(9L, u'\xbd')
    def __coerce__(self, other):
        raise KeyError(str2)
        return (self, other)
    def __truediv__(self, other, *rest):
        pass
        return (0.1 - 9j)
numeric6 = Class5()
try:
    print repr((unichr(255 * 7) > -5))
except Exception as error:
    print 'raised', repr(error)
class Mortal7(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __del__(self):
        print 'del', self.tag
        pass
try:
    import sys
    def temp8(frame, event, argument):
        if frame.f_code.co_name != 'observe':
            print event[:4], frame.f_lineno,
            return temp8
    sys.setprofile(temp8)
    try:
        container4 > container4
    finally:
        sys.setprofile(None)
    print
    observe(str2.title(), str2)
except Exception as error:
    print 'raised', repr(error)
try:
    def binary9(any10, any11):
        raise TypeError
        return cmp(any10, any11)
    print repr(binary9(frozenset('ab'), slice(1, 1, -1)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str(buffer(bytearray(b'ab')[:], 6)))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int12, any13 in enumerate(frozenset()):
            if int12 > 4: break
            print repr(any13)
            print repr(str2)
            if not (5 ^ int12):
                observe(cmp(any13, Mortal7(0)))
            else:
                print 174
        observe(str2.decode('unicode-escape'), str2)
    finally:
        print 138
        try:
            {}[5]
            observe((bytearray(b'ab')).__iadd__(buffer(b'abcdef')))
        finally:
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=BaseException.args: getattr(type(value), name).__get__(value)})().__set__('b', ((1 - 2 ** 128) >> 64)))
            raise (IndexError, KeyError), ' aaa,Hello World X '
    observe(str2.capitalize(), str2)
    observe(_ast.Eq({8: format((0.49999999999999994 + 2.2250738585072014e-308), '+n'), '\\-': repr((1073741824 | -5))}, (-94962613)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str2.rsplit('b', 2), str2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(([-1, 4, 6, 9223372036854775807][::-2]).reverse())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.Not())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((--5) - (4611686018427387904 | 5)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((9.9 - 6j))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str2, str2, tuple1))
except Exception as error:
    print 'raised', repr(error)
