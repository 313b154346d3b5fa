def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _struct
try:
    observe(({'a': 16, 'b': 0, 1: 'ab'}).__init__({1: 2}.viewitems()))
    try:
        if float('inf'):
            observe(list())
        elif bool((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(u'ab', 128, 'ab', -0j)) and {16: 1073741824, 1: [], 9: 1, -1: 2, True: 3, -1: 4}:
            print repr('a b  c')
    except LookupError as error:
        print 'raised', repr(error)
    else:
        observe(_struct.error())
    finally:
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=str((1, 2)): getattr(type(value), name).__get__(value)})().__hash__())
    observe(_struct.pack_into(b'!h', bytearray(b'ab') * 4, 0, cmp('Eggs', 0.0)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=set(' Eggs,X \t '): getattr(type(value), name).__get__(value)})().__rsub__((frozenset() ^ frozenset(()))))
except Exception as error:
    print 'raised', repr(error)
