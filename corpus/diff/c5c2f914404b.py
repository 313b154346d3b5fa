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
    print 4.0
except Exception as error:
    print 'raised', repr(error)
import _io
try:
    print '{:1.4%}{{}}'.format((float(ord('\n')) * 5))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_io.BufferedRWPair(__import__('_io').BytesIO(b' Hello World,a1_ \n '), __import__('_io').BytesIO(b'ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_io.BufferedWriter(__import__('_io').BytesIO(b'a b  c'), 2L, 2))
except Exception as error:
    print 'raised', repr(error)
