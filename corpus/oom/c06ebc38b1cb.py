# py27: pools-off
# What the module thread accepts, and how it refuses.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(('spam' * 2))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(DeprecationWarning())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(super(bool, True))
    import sys
    class Temp1(object):
        def find_module(self, name, path=None):
            print 'find', name, path
            return self if name[:7] == 'package' and name[-1] != 'x' else None
        def load_module(self, name):
            module = sys.modules.setdefault(name, type(sys)(name))
            module.__dict__.update(__path__=[], __all__=('a', 'two'), a='a', _b=1)
            return module
    sys.meta_path.append(Temp1())
    try:
        temp2 = {'__name__': 'package.one', '__package__': 1.45e-11}
        exec 'import package.one\n' + '__import__("two", globals(), {}, ["a"], 1)' in temp2
        print sorted(temp2)
    finally:
        del sys.meta_path[:]
        print [sys.modules.pop(name) and name for name in sorted(sys.modules) if name[:7] == 'package']
    observe((u'ab').capitalize())
    observe((('%G' % 10818200000000000014106)).rfind('\0', None, None))
except Exception as error:
    print 'raised', repr(error)
set3 = set(())
try:
    for int4 in range(1):
        def temp5(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(9223372036854775804, 9223372036854775807):
                b = 0.5 + c
                b = (c + 300) / a
                b -= b
            return a, b, kept
        observe(temp5(3 + 1000, -4.02))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'-'.join('Hello World'.split())).lstrip('ab'))
except Exception as error:
    print 'raised', repr(error)
