# An uncaught exception gives a traceback and status 1, after the pending space and the finalisers' output.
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
    class Temp3(object):
        pass
    temp4 = Temp3()
    weakref5 = _weakref.ref(temp4, lambda reference: observe('collected'))
    temp4.link = (temp4, temp4.__dict__, [temp4], lambda a=temp4: a, (a for a in [temp4]))[2]
    temp4.other = 2.9e7
    del temp4
    gc.collect()
    print weakref5()
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe((({'ab', 1.0} | {frozenset('ab'), 16})).intersection([257, u'ab']))
        raise StopIteration
    finally:
        print repr((-((''[:] + 'abX')).index(' ')))
        dict6 = {"a1_" 'X': 'a1_', -7: 1}
except Exception as error:
    print 'raised', repr(error)
