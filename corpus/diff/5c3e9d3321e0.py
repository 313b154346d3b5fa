# py27: collect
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
    for int3, any4 in enumerate(bytearray(b'')):
        if int3 > 4: break
        print repr(any4)
        break
        continue
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(-1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((vars(type('Class', (), {'a': {0: 'x', 8: 'y'}}))).copy().keys())
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder5():
        iterator6 = {0: 'a', -1: -9223372036854775807}.itervalues()
        yield dict({0: 'x', 8: 'y'}.iteritems())
        print repr(65535)
        temp7 = 0
        while 1:
            temp7 += 1
            if temp7 > 2: break
            for int8 in range(5):
                yield bytearray(-1 * 1)[0]
                break
    print repr(list(yielder5()))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp9(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            a = b * (c + 300)
            c %= a
            c = row[6 % 3] ^ (c * 0.5)
        return a, b, kept
    observe(temp9(5 / 4.0, 1 / 4.0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((dict({}.iteritems())).popitem())
except Exception as error:
    print 'raised', repr(error)
