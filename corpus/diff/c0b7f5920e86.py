from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(list):
    tag = 2147483647
    tag = 1
    tag = 0
list2 = Class1([])
str3 = 'a'
str4 = 'a,'
import _io
BytesIO10, StringIO11 = _io.BytesIO(b''), _io.StringIO(u'X\0')
try:
    observe((BytesIO10).readinto((bytearray(b'ab') * 0)))
    print repr(bytearray([65, -1]))
    print ('%g' % (1.0 + 1))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int12 in range(3):
            observe(int12.__rsub__((int12 > 1073741824 <= int12)), int12)
    finally:
        try:
            {}[()]
        except LookupError as error:
            print 'raised', repr(error)
        else:
            print repr((5 / 1))
            print (set(frozenset({})) >= {1, 2, 3})
        finally:
            print 153
        print repr(cmp(18446744073709551615, 4))
except Exception as error:
    print 'raised', repr(error)
