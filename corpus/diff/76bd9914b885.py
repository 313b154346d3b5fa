# A seek inside the buffer makes no call of the raw stream.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(map(None, iter((1, 2)), iter(u' Hello World \xe9')))
    try:
        print 184
        raise OverflowError((65535 >> 32))
    except Exception:
        class Temp2(object):
            def __enter__(self): return 92212426
            def __exit__(self, kind, value, traceback):
                print 'exit', kind is None
                return (2.5 < ((1 - 2 ** 128) | 4294967295))
        with Temp2():
            print repr((() != dict([(1, 2)])))
            observe((type('Class', (list,), {'__slots__': 'a'})).__itemsize__)
        observe((__import__('thread').allocate_lock()).acquire(-1))
    observe(dir(('a', 9))[-3:])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(frozenset('ab'))
except Exception as error:
    print 'raised', repr(error)
