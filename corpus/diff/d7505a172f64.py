def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class27(set):
    keys = lambda self: ['a', 0]
set28 = Class27([True, 8, -1])
try:
    import _weakref
    import gc
    class Temp39(object):
        pass
    temp40 = Temp39()
    weakref41 = _weakref.ref(temp40, lambda reference: observe('collected'))
    temp40.link = (temp40, temp40.__dict__, [temp40], lambda a=temp40: a, (a for a in [temp40]))[1]
    temp40.other = 'a b  c'
    del temp40
    gc.collect()
    print weakref41()
except Exception as error:
    print 'raised', repr(error)
try:
    set28 -= set28
except Exception as error:
    print 'raised', repr(error)
