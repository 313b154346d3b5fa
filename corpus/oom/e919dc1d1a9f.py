"""A generated program."""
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
    observe(_io.BufferedRWPair(__import__('_io').BytesIO(b'\'Eggs'), __import__('_io').BytesIO(b'\t')))
    try:
        for int1, any2 in enumerate([3, 1, 2]):
            if int1 > 4: break
            print repr(any2)
            observe(('"'.decode('UTF8', 'ignore')).islower())
        raise ValueError('bad')
    finally:
        print 'at', 9
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=__import__('thread')._local(): getattr(type(value), name).__get__(value)})().__getattribute__('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_io.BufferedReader(__import__('_io').BytesIO(b' X,a \0 '), 7))
except Exception as error:
    print 'raised', repr(error)
