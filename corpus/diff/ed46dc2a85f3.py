def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    str26 = ''
    observe((OSError(3, (~(127 ** 0)), (str26 + (str26 + 'a b  c')))).__setattr__('__class__', u' '))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({1.0: (1 - 2 ** 128), u'a': [], 'a': 1, 1: 2, 0: 3, -1: 4}).viewkeys())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('a', 'a'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((-(-0.1) != ())).__str__())
except Exception as error:
    print 'raised', repr(error)
try:
    class Old27:
        def __repr__(self): return '<thing 5>'
        def __hash__(self): return 8
        def __cmp__(self, other): return cmp(repr(self), repr(other))
        def __rxor__(self, other, *rest):
            print 'in', 184
            return u'ab'
        __int__ = __long__ = __index__ = lambda self: 2
        def __pow__(self, other):
            print 'in', 108
            return 17
        __rpow__ = __pow__
        def __ge__(self, other):
            print 'in', 137
            return True
        __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=type(Old27)('Old', (), {'a': 1}): getattr(type(value), name).__get__(value)})().__repr__()[:5])
except Exception as error:
    print 'raised', repr(error)
try:
    def varied28(a, b=(-9223372036854775807 - 1), *tuple29, **dict30):
        dict30.clear()
        print repr(tuple29)
        observe((object()).__repr__()[:5])
        return a, b, tuple29, sorted(dict30.items())
    print repr(varied28(*(4294967296, len({(-9223372036854775807 - 1): 8, 4294967295: 'a b  c'})), **dict(k=(4611686018427387904 >> 127))))
except Exception as error:
    print 'raised', repr(error)
