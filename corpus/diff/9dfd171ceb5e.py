# Module objects, a class's read-only dict, and the singletons.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import binascii
class C(object):
    __slots__ = ()
    a = 1
try:
    observe(binascii.unhexlify('fF00'))
    def unary1(any2):
        observe(binascii.unhexlify('fF00'))
        return any2
        return ((long(2) + int(True)) | (255 + 256))
    print repr(unary1(3.1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(lambda a, *b: a + 1).func_code: getattr(type(value), name).__get__(value)})().__ne__((lambda: 0).func_code))
except Exception as error:
    print 'raised', repr(error)
