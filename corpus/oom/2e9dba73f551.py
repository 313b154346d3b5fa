# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    class Old14:
        def __repr__(self): return '<thing 3>'
        def __hash__(self): return 0
        def __cmp__(self, other): return cmp(repr(self), repr(other))
        def __sub__(self, other):
            pass
            return NotImplemented
        __rsub__ = __sub__
        __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: {'a': u'12Hello World', 'b': 256, 1: 0.1}
        __reversed__ = lambda self: iter([' spam,12 X ', 0, ()])
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old14(): getattr(type(value), name).__get__(value)})().__iand__(Old14()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old14(): getattr(type(value), name).__get__(value)})().__divmod__(Old14()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old14(): getattr(type(value), name).__get__(value)})().__imul__(1))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old14(): getattr(type(value), name).__get__(value)})().__itruediv__(Old14()))
except Exception as error:
    print 'raised', repr(error)
try:
    print -11L
except Exception as error:
    print 'raised', repr(error)
