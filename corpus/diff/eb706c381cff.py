# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {'a': 13, 8: u'Eggs'}
unicode2 = u'Hello World'
int3 = 1073741823
str4 = ''
try:
    observe((type('Class', (list,), {'__slots__': 'a'})).__setattr__('real', dict({'a': True, 'b': 1073741824, 1: ' 12,ab b '}, a=1073741823)))
    print repr(repr(str4))
except Exception as error:
    print 'raised', repr(error)
try:
    def binary5(any6, any7):
        observe(dict1.popitem(), dict1)
        return cmp(any6, any7)
    print repr(binary5((2147483648 ^ int3), unicode2))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('b')
except Exception as error:
    print 'raised', repr(error)
try:
    if ((int3 if False else 1.0) in 'ab'):
        [][False]
    else:
        print repr(int3)
        observe(dict1.iterkeys(), dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    print 0.5
except Exception as error:
    print 'raised', repr(error)
try:
    print (+15), ('a',)
    for int8 in range(1):
        dict1[-9223372036854775807] = float('nan')
        print repr(unicode2)
        break
    if isinstance(dict1, str):
        print 180
    else:
        print 144
        observe(DeprecationWarning())
    observe(dict1.popitem(), dict1)
except Exception as error:
    print 'raised', repr(error)
try:
    print (str4 is not None)
    observe(FloatingPointError(((int3 | 18446744073709551616) ^ 90756623), complex(int3, int3)))
    print format((2 ** 192 - 2 ** 64), '<#x')
except Exception as error:
    print 'raised', repr(error)
try:
    print 1e23
except Exception as error:
    print 'raised', repr(error)
try:
    print True
    def temp9(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            c = row[b]
            a = b = row[0 % 3]
            kept.append(c)
        return a, b, kept
    observe(temp9(433, 0.0))
    print repr([any10 for any10 in [-7873, 7, 3, 1]])
except Exception as error:
    print 'raised', repr(error)
try:
    observe(min([int11 * int3 for int11 in bytearray(b'\\\\') if int11 != 127]))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((unicode2, unicode2, int3))
except Exception as error:
    print 'raised', repr(error)
