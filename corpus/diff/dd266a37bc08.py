"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import unicodedata
unicode1 = u' Eggs b'
class Class2(int):
    __float__ = lambda self: 7.7
    __slots__ = ()
int3 = Class2(9)
iterator4 = iter(['a', 97151963, 0])
long5 = (2 ** 127)
import strop
try:
    print repr(round(7.2, 0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(long5.__str__(), long5)
except Exception as error:
    print 'raised', repr(error)
import _ast
try:
    if not int3:
        any6 = -7789
    else:
        print repr(unicode1)
    try:
        observe((BufferError(u'\U0001f600\uac01')).__init__(frozenset('ab')))
        raise ValueError('bad')
    finally:
        print 106
        temp7 = 0
        while 1:
            temp7 += 1
            if temp7 > 2: break
            print format(complex(0b101, 2.5), '.2e')
            print (1, 2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.expr_context())
except Exception as error:
    print 'raised', repr(error)
try:
    print False
except Exception as error:
    print 'raised', repr(error)
try:
    observe(basestring())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int3.__rdiv__(True), int3)
    try:
        for int8, any9 in enumerate(xrange(9223372036854775805, 9223372036854775807)):
            if int8 > 4: break
            print repr(any9)
            for int10, any11 in enumerate(iterator4):
                if int10 > 4: break
                print repr(any11)
                print 123
                observe(int10.conjugate(), int10)
            observe(unicode1.title(), unicode1)
        {}[1]
    except Exception:
        observe(int3.__rmul__(int3), int3)
        raise
    print repr('\n')
    print ('%#.27x' % (10 ** 30))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((iter(bytearray(b'ab'))).__iter__())
except Exception as error:
    print 'raised', repr(error)
import imp
try:
    int3 *= 407
except Exception as error:
    print 'raised', repr(error)
try:
    if (' X,aaa \x0b\x1c ' * 0)[:]:
        print format('X', '0>.6s')
        [][-2]
    else:
        print 192
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((unicode1, 'a b  c', unicode1))
except Exception as error:
    print 'raised', repr(error)
