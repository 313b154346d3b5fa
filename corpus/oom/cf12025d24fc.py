# py27: pools-off
from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1:
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __enter__(self):
        print 'in', 139
        return 7
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 171
        return 6
manager2 = Class1()
class Mortal3(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 1
    def __del__(self):
        print 'del', self.tag
        pass
int4 = 9223372036854775807
int5 = -8
import _codecs
def varied6(a, b=2147483647, *tuple7, **dict8):
    int9 = int5
    if int4 <= int5:
        if not manager2:
            if int5 % 2:
                print 'at', 9
    return a, b, tuple7, sorted(dict8.items())
class Class10:
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = 'a1_a'
    c = 1
    method = classmethod(lambda cls, *arguments: (cls.__name__, arguments))
holder11 = Class10()
try:
    observe((set({(): 1, 1L: [], 16: 1, 32767: 2, 'a': 3, -2: 4})).discard(manager2))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp12(any13):
        list14 = [any13]
        def nullary15():
            list17 = (u''[:] * 2L).split()
            with manager2 as any18:
                return 'aEggs'
                return any18
            return any13, list14
        any13 = any13
        return nullary15
    nullary16 = temp12('\x80\\')
    print repr(nullary16()), len(nullary16.func_closure), nullary16.func_code.co_freevars
    observe(_codecs.utf_16_ex_decode(format(complex(1e16, 1e23), '.3F')))
    observe(KeyboardInterrupt([[temp19 for temp19 in range(2)] for any20 in ['Hello World\x0b\x1c'] if (float('nan') == int5) if temp19], int5))
except Exception as error:
    print 'raised', repr(error)
try:
    with manager2 as any21:
        print 176
except Exception as error:
    print 'raised', repr(error)
try:
    with manager2 as any22:
        if 'a':
            print repr(int5)
        else:
            for int23, any24 in zip(range(3), dict({hashable25: -7399 for hashable25 in set('%')}, a='\0aaa')):
                print repr(-6)
                str26 = 'Z'
            else:
                print u'X\uac01'.startswith(('aaa\x20', 'ab'), 1)
                1 / 0
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(1L)
except Exception as error:
    print 'raised', repr(error)
int27 = 65536
try:
    observe(EOFError())
except Exception as error:
    print 'raised', repr(error)
def varied28(a, b=6, *tuple29, **dict30):
    observe(round((-0.0 * 5.2), 1))
    return
    return a, b, tuple29, sorted(dict30.items())
def yielder31():
    for int32 in range(3):
        try:
            print repr((yield int32))
            print 147
            observe(_codecs.lookup_error('xmlcharrefreplace')(ValueError('bad')))
        finally:
            print 192
try:
    print '{0:_^F}'.format((2 ** 127))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(iter([0, 1, 2].pop, 0), -4))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(id.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int5, int5, 1))
except Exception as error:
    print 'raised', repr(error)
