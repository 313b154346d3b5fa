def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    for int1, any2 in enumerate('a b  c'):
        if int1 > 4: break
        print repr(any2)
        for int3 in range(2):
            print 150
            import _weakref
            import gc
            class Temp4:
                pass
            temp5 = Temp4()
            weakref6 = _weakref.ref(temp5, lambda reference: observe('collected'))
            temp5.link = (temp5, temp5.__dict__, [temp5], lambda a=temp5: a, (a for a in [temp5]))[3]
            temp5.other = any2
            del temp5
            gc.collect()
            print weakref6()
    observe((str.upper).__getattribute__('__class__'))
    print repr(float('-inf'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((compile('b = a', 'text', 'exec')).co_consts[:1])
except Exception as error:
    print 'raised', repr(error)
