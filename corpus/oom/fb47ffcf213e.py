"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int6, str7 = 128, 'ab'
try:
    observe(pow(((~(2 ** 1024)) >> 64), 15, 7))
    observe((u'').__getitem__(False))
    for int13, any14 in zip(range(3), {1: 2}.viewitems()):
        observe(((bytearray([97, 256]) * 3)).strip())
    else:
        raise OverflowError
        observe((complex(1.0, 0.6e7)).__ne__(128))
except Exception as error:
    print 'raised', repr(error)
try:
    int6 = len((1, 2))
except Exception as error:
    print 'raised', repr(error)
import _bisect
try:
    def unary15(any16):
        import itertools
        temp17 = itertools.imap(max, (1 / item for item in (1, 2, 0, 3)), itertools.repeat(any16))
        print list(itertools.islice(itertools.izip(), 12))
        print list(itertools.islice(itertools.ifilter((lambda value: value >= 'a'), (True, 128)), 12))
        print list(itertools.islice(itertools.combinations_with_replacement(itertools.islice((1 / item for item in (1, 2, 0, 3)), 3), 2), 12))
        observe(itertools.compress((1 / item for item in (1, 2, 0, 3)), itertools.cycle((1, 0))))
        print list(itertools.islice(temp17, 20)), next(temp17, 0)
        return any16
    print repr(unary15((~int6)))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp18(object): a = 1
    class Temp19(Temp18): b = 2
    class Temp20(Temp18): a = b = 3
    class Temp21(Temp19, Temp20): pass
    print Temp21.a, Temp21().b, [item.__name__ for item in getattr(Temp21, '__mro__', Temp21.__bases__)]
    Temp21.__bases__ = Temp20, Temp19
    print Temp21.a, Temp21().b
except Exception as error:
    print 'raised', repr(error)
