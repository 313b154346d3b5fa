"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict5 = {}
try:
    for int9 in range(-1):
        list10 = [3, 1, 2]
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        try:
            observe((bytearray(b'ab')).strip('a'))
            1 / 0
        finally:
            print 'at', 0
        if ((017 ** 1) >= (u'\uac01' + '')) and '{}':
            print repr({0: 1, 'a': [], (1, 'a'): 1, True: 2, 'a b  c': 3, -1: 4})
        elif True:
            print repr(dict5)
        raise ValueError('bad')
    except Exception:
        def yielder11():
            for int12 in range(3):
                try:
                    print repr((yield int12))
                    print repr(dict5)
                    any13 = dict(enumerate({'a': 255, 4: [], 16: 1, 0: 2, -1: 3, 1.0: 4}.viewitems()))
                finally:
                    print (`u'ab'` != (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))([]))
        print repr(list(yielder11()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=__import__('thread')._local(): getattr(type(value), name).__get__(value)})().__setattr__('__class__', unichr(32 * 7)))
except Exception as error:
    print 'raised', repr(error)
