"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray1 = bytearray(b'\'')
import _codecs
class Class2(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = (10 ** 308)
    method = ()
holder3 = Class2()
list4 = [127, 0, 3, 0x7f]
def unary5(any6):
    print 'at', 9
    return any6
try:
    observe(eval('a', {'a': 5}))
except Exception as error:
    print 'raised', repr(error)
import math
try:
    observe(bytearray1.rsplit('a'), bytearray1)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:{}.{}}'.format((9007199254740992.0 + 32767), 5, 6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray1.title(), bytearray1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray1.isdigit(), bytearray1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray(bytearray(b'ab')))
except Exception as error:
    print 'raised', repr(error)
def yielder7():
    for int8 in range(3):
        try:
            print repr((yield int8))
            print repr(bytearray1)
            def temp9(any10):
                list11 = [any10]
                def nullary12():
                    print 124
                    observe(NameError())
                    return any10, list11
                any10 = any10
                return nullary12
            nullary13 = temp9(pow((((-3 ** 99) | (10 ** 30)) / (((2 ** 127) // (0xffffffffL or 1L)) or 1L)), 2))
            print repr(nullary13()), len(nullary13.func_closure), nullary13.func_code.co_freevars
        finally:
            print repr(list4)
try:
    print repr(map(repr, xrange(1)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list4.pop(), list4)
except Exception as error:
    print 'raised', repr(error)
try:
    def unary14(value, list15=[]):
        "It remembers."
        list15.append(len(list15))
        def nullary16():
            return value, list15[-2:], (--0)
        return nullary16()
    print repr(list(yielder7()))
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
