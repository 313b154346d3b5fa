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
    class Old5:
        def __repr__(self): return '<thing 3>'
        def __hash__(self): return hash('a')
        def __cmp__(self, other): return cmp(repr(self), repr(other))
        __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: ((u'\xbd' in 'a b  c') and long('0x1f'))
        __int__ = __long__ = __index__ = lambda self: 2L
        __contains__ = lambda self, item: bool({hashable6 for hashable6 in 'a b  c'})
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old5(): getattr(type(value), name).__get__(value)})().__iadd__(Old5()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old5(): getattr(type(value), name).__get__(value)})().__ilshift__(127))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'spam').rindex('a', 0))
except Exception as error:
    print 'raised', repr(error)
