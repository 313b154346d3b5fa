# py27: collect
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
    import _weakref
    import gc
    class Temp11(object):
        pass
    temp12 = Temp11()
    weakref13 = _weakref.ref(temp12, lambda reference: observe('collected'))
    temp12.link = (temp12, temp12.__dict__, [temp12], lambda a=temp12: a, (a for a in [temp12]))[4]
    temp12.other = (-9223372036854775807 - 1)
    del temp12
    gc.collect()
    print weakref13()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('ab')
except Exception as error:
    print 'raised', repr(error)
