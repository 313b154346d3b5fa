"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int1 = (-9223372036854775807 - 1)
def unary2(any3):
    temp4 = (-(-6 + 7.5j))
    temp4 **= True
    print repr(temp4)
    return any3
    return any3
str5 = '\'aaa'
def yielder6():
    any7, any8 = temp9 = (7L, (({},) * 1))
    print repr((any7, any8))
    yield ' X,a1_ \x0b\x1c '
    yield any7
    print 109
dict10 = {'a': u'12', 'b': -5, 1: 'ab'}
dict11 = {0: 'x', 8: 'y'}
try:
    observe(str5.__repr__(), str5)
    bytearray12 = bytearray(b'abcdef')
    memoryview(bytearray12)[1:-1] = str5
    print repr(bytearray12)
except Exception as error:
    print 'raised', repr(error)
try:
    str5 = (1 * '\t"')
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'-')).title())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((1j).__floordiv__((len({0: 'x', 8: 'y'}) ^ -9223372036854775809)))
except Exception as error:
    print 'raised', repr(error)
try:
    any13, any14 = temp15 = 'ab'
    print repr((any13, any14))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict({u'a': (), -2: 426}))
    observe(str5.translate(None, bin((('ab' in u'\xbd') & long((-9223372036854775807 - 1))))), str5)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=classmethod(len): getattr(type(value), name).__get__(value)})().__get__('a', str))
    print {0: 'x', 8: 'y'}
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([2, 0, 8, 256])
except Exception as error:
    print 'raised', repr(error)
import _json
str16 = 'aaaa'
try:
    for int17, any18 in enumerate(dict11):
        if int17 > 4: break
        print repr(any18)
        try:
            if not any18:
                continue
        finally:
            observe(getattr(__builtins__, 'print')(u'\n\U0010ffff'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((lambda a, b=(-9223372036854775807 - 1): a)).func_code)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int1, str16, int1))
except Exception as error:
    print 'raised', repr(error)
