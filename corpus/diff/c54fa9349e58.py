"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray1 = bytearray(b'Eggs\xe9')
def binary2(any3, any4):
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=BaseException.args: getattr(type(value), name).__get__(value)})().__set__((-9223372036854775807 - 1), u'Hello World\xbd'))
    return cmp(any3, any4)
unicode5 = u'\xe9'
import _io
def unary6(any7):
    observe((((2 ** 127) + (128 + 4294967296))).__and__(15801300000000000020010))
    return (-0.0 * round(float('-inf'), -1))
    return 'Eggs%'
try:
    print (2 ** 127)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp8(object):
        def __trunc__(self): return unicode5
        def __dir__(self): return {0: 'x', 8: 'y'}
        __members__ = __methods__ = [1073741823, 1, 8, -5]
    print repr(long(Temp8()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_io._RawIOBase())
except Exception as error:
    print 'raised', repr(error)
try:
    for int9, any10 in enumerate('%'):
        if int9 > 4: break
        print repr(any10)
        print 153
        observe((unicode5).replace('ab', format({0: 'x', 8: 'y'}, u'')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((NotImplemented).__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=0xffffffffL: getattr(type(value), name).__get__(value)})().__rlshift__(0))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        if 'a b  c':
            try:
                print repr(complex('a'))
                print (((-(4294967295 | 255)) ^ long('1\0')) & long(u'42'))
            finally:
                bytearray1[0L:] = ' 12,b ab '
                print repr(bytearray1)
                observe(str(buffer(str({'a': 1e23, (2 ** 127): [], 'a': 1, '': 2, u'a': 3, 1073741823: 4}), 9, 0)))
        else:
            raise (AttributeError, KeyError), u'aX'
    finally:
        print 177
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bin((18446744073709551615 // (((2 ** 1024) / (9223372036854775808 or 1L)) or 1L)))).isdigit())
except Exception as error:
    print 'raised', repr(error)
try:
    if (--5) <= 6:
        observe(bytearray1.pop(), bytearray1)
    else:
        print repr(unicode5)
        temp11 = 3
        while temp11:
            temp11 -= 1
            print repr(14222800000000000042992)
            raise StopIteration(range(3))
        else:
            raise ValueError('bad')
except Exception as error:
    print 'raised', repr(error)
try:
    print 2.5, 127
except Exception as error:
    print 'raised', repr(error)
class Class12(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 0
    def __len__(self):
        bytearray1[1:] = 'a b  c'
        return 3
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 126
        return [(-9223372036854775807 - 1), 1, 3, 4][key] if isinstance(key, (int, long)) else -15L
    def __delslice__(self, *arguments):
        print 'store', repr(arguments)
        bytearray1[0:None:-2] = ' aaa,12 aaa '
    def __setslice__(self, *arguments):
        print 'store', repr(arguments)
        pass
container13 = Class12()
try:
    print (1, 2)
    observe(_io.BytesIO(initial_bytes=(u'').lower()[:]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('a').__new__(int))
except Exception as error:
    print 'raised', repr(error)
try:
    dict14 = {0: 'x', 8: 'y'}
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((unicode5, unicode5, bytearray1))
except Exception as error:
    print 'raised', repr(error)
