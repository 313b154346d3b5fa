# A str template becomes unicode at the first unicode value, and starts that directive again.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(staticmethod(len))
except Exception as error:
    print 'raised', repr(error)
try:
    assert (False + (1.0 != 1.0) > 0) and (-1e308j)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('aaa').rfind('a', -1, 0))
except Exception as error:
    print 'raised', repr(error)
try:
    int3 = ('\n').rindex('a b  c')
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    class Temp4:
        def find_module(self, name, path=None):
            print 'find', name, path
            return self if name[:7] == 'package' and name[-1] != 'x' else None
        def load_module(self, name):
            module = sys.modules.setdefault(name, type(sys)(name))
            module.__dict__.update(__path__=[], __all__=('a', 'two'), a=0.49999999999999994, _b=1)
            return module
    sys.meta_path.append(Temp4())
    try:
        temp5 = {'__name__': 'package.one', '__package__': None}
        exec 'import package.one\n' + 'from . import two, a' in temp5
        print sorted(temp5)
    finally:
        del sys.meta_path[:]
        print [sys.modules.pop(name) and name for name in sorted(sys.modules) if name[:7] == 'package']
    int6 = 1
except Exception as error:
    print 'raised', repr(error)
