# py27: each
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    def unary9(any10):
        class Temp11(object):
            def __trunc__(self): return any10
            def __dir__(self): return 0.5
            __members__ = __methods__ = [-2, 4, 8, 9223372036854775807]
        print repr(int(Temp11()))
        return any10
    print repr(unary9(' a1_,X X '))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((lambda: 0).func_code).__hash__() * 0)
except Exception as error:
    print 'raised', repr(error)
