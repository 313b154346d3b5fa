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
    observe((u' Eggs a1_').startswith(' ', -1, 5))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((__import__('thread').allocate_lock()).acquire_lock(0))
    try:
        print 124
        raise RuntimeError, ('a', u'Hello World'), None
    except Exception:
        print repr(0)
except Exception as error:
    print 'raised', repr(error)
try:
    for int1, any2 in enumerate(('0').swapcase()):
        if int1 > 4: break
        print repr(any2)
        break
        observe(({((1 - 2 ** 128) // ((2 ** 192 - 2 ** 64) or 1L)): any2, (int1 if True else 4611686018427387904): any2}).items())
except Exception as error:
    print 'raised', repr(error)
