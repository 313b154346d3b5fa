"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import array as array_module
array1 = array_module.array(b'u', u'a\u20ac')
long2 = 15799000000000000070264
import _collections
deque3 = _collections.deque([2147483648])
import _ast
bytearray4 = bytearray(b'a b  c')
try:
    observe(array1.__len__(), array1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.keyword())
except Exception as error:
    print 'raised', repr(error)
try:
    import _csv
    reader5 = _csv.reader([b',\r\n', b'', b',\r\n'], quoting=1)
    observe(_csv.writer(type('Echo', (), {'write': repr})(), reader5.dialect).writerow([None, 8.98e-19]))
    observe(map(_csv.writer(type('Echo', (), {'write': repr})(), reader5.dialect).writerow, reader5), reader5.line_num)
    iterator6 = iter(frozenset('ab'))
    deque3.append(((-9223372036854775809 & (-6 >> 2)) >> 30))
    print repr(deque3)
    print ('%-23e' % -0.0)
except Exception as error:
    print 'raised', repr(error)
try:
    for int7, any8 in zip(range(3), "aaa" '12'):
        print repr(deque3)
    else:
        temp9 = (bytearray4).title()
        del temp9
        print 'temp9' in dir()
        observe(long2.conjugate(), long2)
except Exception as error:
    print 'raised', repr(error)
try:
    for int10, any11 in enumerate(deque3):
        if int10 > 4: break
        print repr(any11)
        dict12 = {0: 'x', 8: 'y'}
except Exception as error:
    print 'raised', repr(error)
complex13 = -0j
try:
    print repr(65535 - float(-9223372036854775807))
except Exception as error:
    print 'raised', repr(error)
try:
    list14 = [(item * 2 % 177, item)[3 % 2] for item in range(72)] + range(7, 93) + range(83, 0, -1)
    list14.sort(key=lambda item: item // -3)
    print hash(tuple(list14))
    observe(({1, 2, 3}).discard(u'ab'))
    print list(iter((1, 2)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(FloatingPointError(long2, map((lambda any15: (any15, 0)), [(any16, int17) for any16 in {0: 'x', 8: 'y'}.viewitems() for int17 in range(1)])))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp18: a = 1
    class Temp19(Temp18): b = 2
    class Temp20(Temp18): a = b = 3
    class Temp21(Temp19, Temp20): pass
    print Temp21.a, Temp21().b, [item.__name__ for item in getattr(Temp21, '__mro__', Temp21.__bases__)]
    Temp21.__bases__ = Temp20, Temp19
    print Temp21.a, Temp21().b
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray4, deque3, bytearray4))
except Exception as error:
    print 'raised', repr(error)
