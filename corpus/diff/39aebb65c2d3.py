# The constructors, and subclasses.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    if (set([0, 8, 16]) > set(bytearray(b'ab'))):
        for int4, any5 in enumerate('{0:_^6F}'.format(4611686018427387904)):
            if int4 > 4: break
            print repr(any5)
            print repr(int4)
    elif cmp('a', (u'\u0301').expandtabs()) <= 017:
        observe((iter((bytearray(b'ab') * 3)[-1:3:-1][1:])).__length_hint__())
        raise AttributeError
except Exception as error:
    print 'raised', repr(error)
try:
    def nullary6():
        class Old7:
            def __repr__(self): return '<thing 3>'
            def __hash__(self): return 8
            def __cmp__(self, other): return -1
            def __rdivmod__(self, other):
                print 'in', 102
                return 'ab'
            def __unicode__(self, *rest):
                pass
                return '\0'
            __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: (((2 ** 192 - 2 ** 64) % 3) >> 7)
            keys = lambda self: ['a', 0]
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old7(): getattr(type(value), name).__get__(value)})().__rfloordiv__(Old7()))
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old7(): getattr(type(value), name).__get__(value)})().__iand__(Old7()))
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old7(): getattr(type(value), name).__get__(value)})().__sub__(Old7()))
        observe((Old7()).__new__(int))
        observe((repr(r'\na1_')).isalpha())
        return [479, 1, 6, 15][2:]
    print repr(nullary6())
except Exception as error:
    print 'raised', repr(error)
