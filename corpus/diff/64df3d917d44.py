# py27: each
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
int22 = 256
try:
    def yielder23():
        for int24 in range(2L):
            print format(int24, '<\x20#1x')
            if int22 / 2:
                break
        yield {1L: -9223372036854775809, 1.0: 5L}
        temp25 = int22
        temp25 *= -1
        print repr(temp25)
    print repr(list(yielder23()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(sum([range(1), [257, 6, 2, 5]], []))
    print repr((1,))
except Exception as error:
    print 'raised', repr(error)
try:
    if ((int22 ** 3) >= 1 < 9.223372036854775807e18):
        print 185
    elif int22 % 2:
        observe(xrange(9223372036854775805, 9223372036854775807))
        raise map((lambda value: value), {}.viewitems())
except Exception as error:
    print 'raised', repr(error)
