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
BufferedRandom5 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b'Hello World{}'), 4)
float6 = 2.5
try:
    observe(BufferedRandom5.flush(), BufferedRandom5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('X\\', 4, (2 ** 1024)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({u'Eggsab': 1, 16: ' '}).values())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(delattr(type('Class', (), {'a': 1}), 'a'))
except Exception as error:
    print 'raised', repr(error)
