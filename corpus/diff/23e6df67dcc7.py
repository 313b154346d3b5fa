"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = dict.fromkeys(range(26), 1)
bytearray2 = bytearray(b'ab')
class Class3(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 0
    def __cmp__(self, other): return -1
    def __len__(self):
        print 'in', 181
        return 0
    def __getitem__(self, key):
        print 'item', repr(key)
        del bytearray2[:1]
        return [['a'], ('a', ()), True][key] if isinstance(key, (int, long)) else 32767
    def __setslice__(self, *arguments):
        print 'store', repr(arguments)
        dict1.update({hashable5: 4 for hashable5 in '\x80'})
container4 = Class3()
try:
    if not container4:
        print 198
    elif not 3.6e6:
        import sys
        class Temp12(object):
            def find_module(self, name, path=None):
                print 'find', name, path
                return self if name[:7] == 'package' and name[-1] != 'x' else None
            def load_module(self, name):
                module = sys.modules.setdefault(name, type(sys)(name))
                module.__dict__.update(__path__=[], __all__=None, a='ab', _b=1)
                return module
        sys.meta_path.append(Temp12())
        try:
            temp13 = {'__name__': 'package.one', }
            exec 'import package.one\n' + 'import package.one.two as m' in temp13
            print sorted(temp13)
        finally:
            del sys.meta_path[:]
            print [sys.modules.pop(name) and name for name in sorted(sys.modules) if name[:7] == 'package']
except Exception as error:
    print 'raised', repr(error)
try:
    dict1.pop((frozenset() - frozenset({0: 'x', 8: 'y'})), 0)
    print repr(bytearray2)
except Exception as error:
    print 'raised', repr(error)
