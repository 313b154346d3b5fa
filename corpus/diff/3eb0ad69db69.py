from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def varied1(a, b='\x20', *tuple2, **dict3):
    print repr(tuple2)
    return a, b, tuple2, sorted(dict3.items())
import imp
def yielder4():
    list5 = [{}, -3, 2.5]
    yield True
    yield (len(bytearray(b'ab')) % 3L)
    def temp6(a, b=1):
        return a, b
    temp6.__dict__ = {0: 'x', 8: 'y'}
    print repr(temp6(1.6)), temp6.__name__
    print repr((yield 'Hello World'))
dict7 = {4: 0, ' a1_,12 a1_ ': 0}
try:
    def temp8(a, b=1):
        return a, b
    temp8.func_code = (lambda *all: all).func_code
    print repr(temp8(-0.0)), temp8.__name__
except Exception as error:
    print 'raised', repr(error)
try:
    print False
except Exception as error:
    print 'raised', repr(error)
try:
    observe((vars(type('Class', (), {'a': 1}))).keys())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(callable({hashable9 for hashable9 in xrange(9223372036854775805, 9223372036854775807)}))
except Exception as error:
    print 'raised', repr(error)
try:
    print (bytearray(b'ab') != dict7.items())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(imp.load_module('name', (u'%s%r' % (u'', frozenset(xrange(0)))), 'name', []))
except Exception as error:
    print 'raised', repr(error)
try:
    for int10 in range(0):
        any11, any12 = temp13 = (any14 for any14 in 'Hello World-')
        print repr((any11, any12))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        if '\x20"'[0L:9223372036854775807]:
            any15 = -6
        else:
            print repr(['0', ' Eggs,a \r\n ', 4294967295])
            print repr(str(1).decode('latin-1', 'ignore'))
        print '{a!s:.9s}'.format(a=-6)
    finally:
        try:
            raise ValueError('bad')
        finally:
            print 125
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'a\xff')).strip())
except Exception as error:
    print 'raised', repr(error)
import array as array_module
array16 = array_module.array(b'c', b'ab')
try:
    observe(array16.extend([-5, 128]), array16)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(array16.extend([9223372036854775807, (-9223372036854775807 - 1)]), array16)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('{}X' < (0 and (1, 2)))
    observe(dict7.viewvalues(), dict7)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict7, dict7, 4294967296))
except Exception as error:
    print 'raised', repr(error)
