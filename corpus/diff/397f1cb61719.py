# A warning that is ignored still enters its registry.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _warnings
try:
    _warnings.warn_explicit('old', DeprecationWarning, 'file', 2, 'module', registry)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), (256, 256)))
    observe(getattr(__builtins__, 'print')([(u'%s%r' % (u'\u20ac', ({1, 2, 3}).copy())), (10 ** 30), ()]))
    print ('%0F' % (float('inf') ** 1))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp1:
        a = 0
        def m(self): return 'base'
    class Temp2(Temp1):
        def __init__(self): self.b = 9
    class Temp3(object):
        a = b = -2
        def m(self): return 'other'
    def temp4(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(1)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(Kind.a)
                    observe(each.a, each.b)
                except AttributeError:
                    print 'missing',
            if turn == 1:
                Base.__getattribute__ = lambda self, name: int
            if turn == 2:
                Base.b = property(lambda self: int, lambda self, value: observe('set', value))
        print
    temp4(Temp1, Temp2, Temp3)
    observe(_warnings.warn('spamEggs', DeprecationWarning, 2))
    observe(_warnings.warn(''))
    observe((memoryview(b'abcdef')).tobytes())
except Exception as error:
    print 'raised', repr(error)
