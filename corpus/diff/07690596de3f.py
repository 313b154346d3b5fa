# py27: collect
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(eval('a', {'a': 3j}))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        any1 = intern(b'a1_')
    finally:
        import sys
        class Temp3(object):
            def find_module(self, name, path=None):
                print 'find', name, path
                return self if name[:7] == 'package' and name[-1] != 'x' else None
            def load_module(self, name):
                module = sys.modules.setdefault(name, type(sys)(name))
                module.__dict__.update(__path__=[], __all__=('a', 'two'), a='Eggs', _b=1)
                return module
        sys.meta_path.append(Temp3())
        try:
            temp4 = {'__name__': 'package.one', '__package__': None}
            exec 'import package.one\n' + 'import package.one.two as m' in temp4
            print sorted(temp4)
        finally:
            del sys.meta_path[:]
            print [sys.modules.pop(name) and name for name in sorted(sys.modules) if name[:7] == 'package']
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((pow((2 ** 53 + 1L), 0) // (pow((2 ** 53 + 1L), 4) or 1L))).__rsub__(([] in xrange(3))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(len([(10 ** 30), ('%o' % True)]))
    observe(xrange(1))
    observe(filter((lambda any2: (any2, [])), frozenset('ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    print format(0xffffffffL, '^7g')
except Exception as error:
    print 'raised', repr(error)
try:
    iterator5 = iter('')
except Exception as error:
    print 'raised', repr(error)
