# At exit the interpreter waits for threads, but not for daemons, whatever those are doing.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(None)
    observe(any('\n'.join(['a', 'b'])))
    def yielder16():
        for int17 in range(3):
            try:
                print repr((yield int17))
                any18 = (int17 * int(True))
            finally:
                return
    print repr(list(yielder16()))
    observe((bool((-9223372036854775807 - 1))).__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    for int19 in range(2L):
        if True and '\n':
            if int19 != (int19).conjugate():
                continue
        print ['aaa', 'ab']
except Exception as error:
    print 'raised', repr(error)
