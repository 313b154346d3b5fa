"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import operator
class Class1(tuple):
    __len__ = lambda self: 1
    tag = (-9223372036854775807 - 1)
tuple2 = Class1((1,))
list3 = [6, 5, 1, 65535]
def yielder4():
    for int5 in range(3):
        try:
            print repr((yield int5))
            print 195
        finally:
            print repr(((int5 - 18446744073709551616) // ((2 ** 53 + 1L) or 1L)))
            yield bytearray(b'ab')
dict6 = {0: 'x', 8: 'y'}
set7 = set('abc')
import array as array_module
array8 = array_module.array(b'd', [4.4])
try:
    def yielder9():
        for int10 in range(3):
            try:
                print repr((yield int10))
                print 171
            finally:
                print repr(tuple2)
    print repr(list(yielder9()))
except Exception as error:
    print 'raised', repr(error)
try:
    list3.append('a b  c')
    print repr(tuple2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(tuple2.__le__(()), tuple2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=ReferenceError(-1): getattr(type(value), name).__get__(value)})().__init__(list3))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    def temp11():
        print 'first'
        try:
            1 / 0
        except Exception:
            print 'except'
        print 7
        print 'last'
    def temp12(frame, event, argument, lines=[]):
        if frame.f_code is temp11.func_code:
            lines.append(event)
            if len(lines) == 2 + 4:
                frame.f_lineno += 2
            return temp12
    sys.settrace(temp12)
    try:
        temp11()
    finally:
        sys.settrace(None)
except Exception as error:
    print 'raised', repr(error)
import _codecs
try:
    print repr(range(9))
    def unary13(any14):
        print repr(any14)
        list3[-2:-2] = [256, 9, 9, 65535]
        print repr('a')
        return (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(hash(frozenset('ab')), b='a b  c'[:])
    print repr(unary13(('Z' * 1)))
    tuple2 += (0,)
    observe(list())
except Exception as error:
    print 'raised', repr(error)
try:
    dict6 = dict6
except Exception as error:
    print 'raised', repr(error)
try:
    str15 = '0'.join(('\r\n' + '\'ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('<%r>' % (465,))
except Exception as error:
    print 'raised', repr(error)
try:
    temp16 = 3
    while temp16:
        temp16 -= 1
        print '{0:*=\x2012n}'.format(4294967296)
        observe(tuple2.__mul__(0), tuple2)
    else:
        for int17 in range(1):
            print 167
except Exception as error:
    print 'raised', repr(error)
import cmath
try:
    print repr((set7, set7, list3))
except Exception as error:
    print 'raised', repr(error)
