from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int1 = -2
import _ast
import _sre
int2 = 6
class Class3:
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 0
    def __len__(self):
        print 'in', 166
        return True
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 143
        return [1, 4294967296, 0][key] if isinstance(key, (int, long)) else [[-7500], (1, '\r\n'), 'a b  c']
    keys = lambda self: ['a', 0]
    keys = lambda self: ['a', 0]
    def __delitem__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 155
container4 = Class3()
tuple5 = ('ab\'',)
try:
    observe(_ast.NotIn(int2))
except Exception as error:
    print 'raised', repr(error)
str6 = 'ab'
try:
    observe(_ast.IsNot())
except Exception as error:
    print 'raised', repr(error)
try:
    if not container4:
        class Temp7(object):
            def __enter__(self): return {8: 9.223372036854775807e18, (): ''}.copy().copy()
            def __exit__(self, kind, value, traceback):
                print 'exit', kind is None
                return ('a' not in {0: 'x', 8: 'y'}.viewkeys())
        with Temp7():
            print repr(tuple5)
    elif int2 % 2:
        print None
        raise KeyError(3)
except Exception as error:
    print 'raised', repr(error)
bytearray8 = bytearray(b'')
try:
    observe(_ast.Sub({(): 1, ' Hello World,aaa \t ': 1}))
    observe(_ast.Expression())
    observe(_ast.Add('a'))
    print repr(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), ('', 1e308), {'c': 'EggsX'}))
except Exception as error:
    print 'raised', repr(error)
try:
    temp9 = 3
    while temp9:
        temp9 -= 1
        print 108
    else:
        observe(observe.__name__)
    print repr(range(3))
    observe((bytearray8).reverse())
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder10():
        for int11 in range(3):
            try:
                print repr((yield int11))
                temp12 = 97694543
                temp12 <<= 8
                print repr(temp12)
            finally:
                observe(_ast.BitOr())
    print repr(list(yielder10()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray8, tuple5, bytearray8))
except Exception as error:
    print 'raised', repr(error)
