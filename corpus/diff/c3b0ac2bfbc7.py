# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(set):
    tag = 4294967295
    __getslice__ = lambda self, low, high: (low, high)
    def __delslice__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 126
set2 = Class1([16, (1, 'a'), 0])
class Class3:
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 8
    def __cmp__(self, other): return -1
    a = b = 0
    def __str__(self, *rest):
        {}[-6]
        return ' aaa,spam Eggs '
    def method(self, *tuple5):
        print 'in', 117
        return tuple5
    def method(self, *tuple6):
        pass
        return tuple6
    b = property(lambda self: '')
holder4 = Class3()
def unary7(any8):
    print 134
    return (9.30e-13 ** 2L)
int9 = 92844430
class Mortal10(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 0
    def __del__(self):
        print 'del', self.tag
        pass
import _sre
try:
    holder4.a *= 2
    print repr(set2)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(b=4611686018427387904, a=['', 'Z'], c=[-7065, 1, 9, 497]))
except Exception as error:
    print 'raised', repr(error)
import array as array_module
try:
    observe((holder4).__str__()[:5])
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(int9)
        print '{:011,.6}{{}}'.format((-0.0))
    finally:
        observe(array_module.array(b'd', [-0.0]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_sre.getlower(u'\xbd', 2))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    class Temp11(object):
        def find_module(self, name, path=None):
            print 'find', name, path
            return self if name[:7] == 'package' and name[-1] != 'x' else None
        def load_module(self, name):
            module = sys.modules.setdefault(name, type(sys)(name))
            module.__dict__.update(__path__=[], __all__=None, a=3.0, _b=1)
            return module
    sys.meta_path.append(Temp11())
    try:
        temp12 = {'__name__': 'package.one', '__package__': -5}
        exec 'import package.one\n' + 'from .. import a' in temp12
        print sorted(temp12)
    finally:
        del sys.meta_path[:]
        print [sys.modules.pop(name) and name for name in sorted(sys.modules) if name[:7] == 'package']
except Exception as error:
    print 'raised', repr(error)
long13 = 9223372036854775808
try:
    import _weakref
    import gc
    class Temp14:
        pass
    temp15 = Temp14()
    weakref16 = _weakref.ref(temp15, lambda reference: observe('collected'))
    temp15.link = (temp15, temp15.__dict__, [temp15], lambda a=temp15: a, (a for a in [temp15]))[1]
    temp15.other = [(any17, int18) for any17 in reversed([1, 2]) for int18 in range(1)]
    del temp15
    gc.collect()
    print weakref16()
except Exception as error:
    print 'raised', repr(error)
try:
    list19 = (['', '*'] + [3, 1, 2][:])
    print 12044700000000000050867
    import sys
    class Temp20:
        def find_module(self, name, path=None):
            print 'find', name, path
            return self if name[:7] == 'package' and name[-1] != 'x' else None
        def load_module(self, name):
            module = sys.modules.setdefault(name, type(sys)(name))
            module.__dict__.update(__path__=[], __all__=[1], a=65536, _b=1)
            return module
    sys.meta_path.append(Temp20())
    try:
        temp21 = {'__name__': 'package.one', }
        exec 'import package.one\n' + 'from package import *' in temp21
        print sorted(temp21)
    finally:
        del sys.meta_path[:]
        print [sys.modules.pop(name) and name for name in sorted(sys.modules) if name[:7] == 'package']
    print repr(next(iter([3, 1, 2]), Mortal10(9)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_sre.compile(repr(u'ab'), 0, [65, 1, 1], 4))
    print repr(bin(int((bytearray(b'ab') >= float('-inf')))).decode('utf-8', 'ignore'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(reversed([(-9223372036854775807 - 1), 3, 5, 65535]))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({('' * 5): holder4, 0: ('ab' * 3)})
    for int22, any23 in zip(range(3), '''b'''):
        import _weakref
        class Temp24:
            a = any23
        temp25 = Temp24()
        weakref26 = _weakref.ref(temp25, lambda reference: observe('first', reference()))
        temp27 = _weakref.proxy(temp25, lambda reference: observe('second', holder4))
        print weakref26() is temp25, repr(temp27.a), _weakref.getweakrefcount(temp25), weakref26 == _weakref.ref(temp25)
        del temp25
        print weakref26()
    else:
        print repr(int9)
        observe(int9.__and__(int(u'\u06632')), int9)
    observe(array_module.array(b'c', b'a b  c'))
    observe(raw_input('{:0>\x2010}{{}}'.format(int9)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set2, set2, set2))
except Exception as error:
    print 'raised', repr(error)
