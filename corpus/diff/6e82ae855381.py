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
dict1 = {(-9223372036854775807 - 1): ' ', 'a b  c': -2}
int12, str13 = 10, ' a1_,a1_ ab '
try:
    observe(sum([-5, 255]))
except Exception as error:
    print 'raised', repr(error)
int18, str19 = -2147483648, ' Eggs,X \t '
try:
    print list((any20 for any20 in (any21 for any21 in iter([1, 2]))))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    class Temp22(object):
        def find_module(self, name, path=None):
            print 'find', name, path
            return self if name[:7] == 'package' and name[-1] != 'x' else None
        def load_module(self, name):
            module = sys.modules.setdefault(name, type(sys)(name))
            module.__dict__.update(__path__=[], __all__=None, a=(), _b=1)
            return module
    sys.meta_path.append(Temp22())
    try:
        temp23 = {'__name__': 'package.one', '__package__': ''}
        exec 'import package.one\n' + 'from package import *' in temp23
        print sorted(temp23)
    finally:
        del sys.meta_path[:]
        print [sys.modules.pop(name) and name for name in sorted(sys.modules) if name[:7] == 'package']
except Exception as error:
    print 'raised', repr(error)
