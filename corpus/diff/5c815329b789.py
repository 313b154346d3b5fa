# A seek inside the buffer makes no call of the raw stream.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(oct(isinstance((2 ** 1), float)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(hash(-2))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('%')
    observe(UnboundLocalError((1, 2), (2 ** 53 + 1L)))
    import sys
    class Temp1(object):
        def find_module(self, name, path=None):
            print 'find', name, path
            return self if name[:7] == 'package' and name[-1] != 'x' else None
        def load_module(self, name):
            module = sys.modules.setdefault(name, type(sys)(name))
            module.__dict__.update(__path__=[], __all__=[1], a=1, _b=1)
            return module
    sys.meta_path.append(Temp1())
    try:
        temp2 = {'__name__': 'package.one', '__package__': None}
        exec 'import package.one\n' + 'reload(package.one)' in temp2
        print sorted(temp2)
    finally:
        del sys.meta_path[:]
        print [sys.modules.pop(name) and name for name in sorted(sys.modules) if name[:7] == 'package']
    print repr(127)
except Exception as error:
    print 'raised', repr(error)
try:
    temp3 = RuntimeError(round(3.8, -1))
    temp3.errno = (-2 << 15)
    print repr(temp3.args), repr(temp3.message), repr(getattr(temp3, 'start', 0)), len(temp3.__dict__)
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%s and %d%%' % ((-7765, u' ', 'a'), (abs(((1e16 + -0.0) // 256)) ** -6.61)))
except Exception as error:
    print 'raised', repr(error)
