def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=['a', ' spam,ab ab ']: getattr(type(value), name).__get__(value)})().__setslice__(0, 1, iter(u'ab')))
    def temp7(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            if row[0 % 3] <= (c * 0.5):
                kept.append((c * 0.5) >> c)
            b = a + 256
            b /= (c + 300)
        return a, b, kept
    observe(temp7(9 + 1000, -3))
    print repr([-2147483648, 6, 9, 8])
    print repr((422 >> 3))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(callable(u'\xe9'))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={0: 'x', 8: 'y'}: getattr(type(value), name).__get__(value)})().__eq__({0: 'x', 8: 'y'}))
    import sys
    class Temp8(object):
        def find_module(self, name, path=None):
            print 'find', name, path
            return self if name[:7] == 'package' and name[-1] != 'x' else None
        def load_module(self, name):
            module = sys.modules.setdefault(name, type(sys)(name))
            module.__dict__.update(__path__=[], __all__=['x'], a=1, _b=1)
            return module
    sys.meta_path.append(Temp8())
    try:
        temp9 = {'__name__': 'package.one', '__path__': []}
        exec 'import package.one\n' + 'reload(package.one)' in temp9
        print sorted(temp9)
    finally:
        del sys.meta_path[:]
        print [sys.modules.pop(name) and name for name in sorted(sys.modules) if name[:7] == 'package']
except Exception as error:
    print 'raised', repr(error)
