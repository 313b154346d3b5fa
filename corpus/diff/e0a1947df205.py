"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int2 = -6
class Class3:
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 0
    def __cmp__(self, other): return 1
    def __len__(self):
        pass
        return 1
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 164
        return [97157781, 2, 9, 32767][key] if isinstance(key, (int, long)) else (-419)
    __contains__ = lambda self, item: (((0.1 // -1) - int2) == hash(8))
    __getslice__ = lambda self, low, high: (low, high)
container4 = Class3()
try:
    try:
        if (1, 2):
            {}[1L]
        else:
            print 109
    finally:
        raise container4
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=BaseException(): getattr(type(value), name).__get__(value)})().__delattr__(u'a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(str(bytearray(b'')))
except Exception as error:
    print 'raised', repr(error)
