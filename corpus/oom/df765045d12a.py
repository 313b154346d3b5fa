# At exit the interpreter waits for threads, but not for daemons, whatever those are doing.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _io
try:
    try:
        print repr(True)
    finally:
        list6 = [0, -9223372036854775807, -6]
    observe(_io.BufferedWriter(__import__('_io').BytesIO(b'\t\n'), 3, 1))
    print '{} {!r}'.format('\0', u'\n')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_io.BlockingIOError(2, '*'))
except Exception as error:
    print 'raised', repr(error)
try:
    print
    for int7, any8 in enumerate(({4611686018427387904, frozenset('ab')} | frozenset('ab'))):
        if int7 > 4: break
        print repr(any8)
        try:
            print 144
        finally:
            for int9 in range(3):
                break
        if (int7 << 32) == len([3, 1, 2]):
            if any8:
                continue
    observe(((bytearray(b'') + bytearray(5 * 3))).lstrip(' '))
except Exception as error:
    print 'raised', repr(error)
