"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = range(5)
class Class2(object):
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 1
    def __coerce__(self, other):
        print 'in', 133
        return (-7.59, 8)
    __hex__ = __oct__ = lambda self: 'ab'
    __nonzero__ = lambda self: ((~(0xffffffffL - 0)) != (-8.35 % 10))
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: NotImplemented
    def __lshift__(self, other):
        list1[:] = []
        return ' Eggs,Eggs \\ '
    __rlshift__ = __lshift__
    __nonzero__ = lambda self: True
numeric3 = Class2()
iterator4 = iter([['a'], (90082394, (-9223372036854775807 - 1)), True])
list5 = [3, 1, 2]
int6 = 1073741824
try:
    print repr(numeric3 - int6)
    observe((bytearray(b'ab')).partition('0'))
    print repr(frozenset('ab'))
    print ('%+X' % 6L)
except Exception as error:
    print 'raised', repr(error)
dict7 = {0: 'x', 8: 'y'}
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=bytearray(b'ab'): getattr(type(value), name).__get__(value)})().__setitem__(-2, 0))
    observe(frozenset([16, 8, 'a b  c']))
    print -7604
except Exception as error:
    print 'raised', repr(error)
try:
    for int8 in range(2):
        print repr(int8)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int6.__format__(''), int6)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{!x}'.format((int6 & int6))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'ab')
except Exception as error:
    print 'raised', repr(error)
try:
    observe((0.0).__rdiv__((-6.91 + int6)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(True)
except Exception as error:
    print 'raised', repr(error)
def unary9(value, list10=[]):
    "It remembers."
    list10.append(len(list10))
    def nullary11():
        return value, list10[-2:], ((2 ** 127) ^ (9223372036854775808 / ((-3 ** 99) or 1L)))
    return nullary11()
try:
    temp12 = AttributeError()
    temp12.message = chr(9)
    print repr(temp12.args), repr(temp12.message), repr(getattr(temp12, 'start', 0)), len(temp12.__dict__)
except Exception as error:
    print 'raised', repr(error)
class Class13(float):
    tag = 4294967295
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
float14 = Class13(5e-324)
def fail(value):
    raise IndexError(value)
fail(8.1)
