"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list9 = [' a1_,a \x80 ', 2, 'a']
try:
    observe(list9.remove((-7, '')), list9)
except Exception as error:
    print 'raised', repr(error)
import _io
BufferedRandom10 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b'\x20'), 4)
try:
    observe(list9.pop(), list9)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_io.BufferedRWPair(__import__('_io').BytesIO(b''), __import__('_io').BytesIO(b'ab'), 0, 0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((staticmethod((lambda value: value))).__init__())
except Exception as error:
    print 'raised', repr(error)
