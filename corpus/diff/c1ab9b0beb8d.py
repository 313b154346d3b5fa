"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
complex1 = (6.3 - 8j)
import datetime as datetime_module
str2 = '\0'
def yielder3():
    print repr(str2)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(type('Class', (), {'a': 1})): getattr(type(value), name).__get__(value)})().__cmp__(vars(type('Class', (), {'a': 1}))))
    yield 4611686018427387904
    class Temp4(object):
        def __enter__(self): return '0'
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return (3 not in frozenset(frozenset('ab')))
    with Temp4():
        return
    print repr(3)
float5 = 6.0
try:
    try:
        temp6 = 7.2
        temp6 >>= 62
        print repr(temp6)
        observe(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), ('ab', bytearray(b'ab'))))
    finally:
        print (-7018 != 492)
        for int7, any8 in enumerate({1L: 'a', 2.2250738585072014e-308: [], 1.5: 1, 0: 2, -1: 3, 'a': 4}):
            if int7 > 4: break
            print repr(any8)
            if int7 % 2:
                continue
            str9 = repr(int7)
except Exception as error:
    print 'raised', repr(error)
try:
    assert ((((0b101 * 2147483647) / (9 or 1))).conjugate() == -7653) or 1, u' '
except Exception as error:
    print 'raised', repr(error)
try:
    list10 = [u' X a', True, ()]
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(min(coerce(9223372036854775807, complex1)[:1], ((9223372036854775807,) + (128, 127, 0))))
    observe(datetime_module.date((460 % -4294967296), 2, 6))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'b')
    observe((iter(bytearray(b'ab'))).__iter__())
except Exception as error:
    print 'raised', repr(error)
try:
    str2 = ('%s and %\x203u%%' % ([any11 for any11 in enumerate((int12 for int12 in (1, 2)))], 0b101))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(complex1.__rsub__(float5), complex1)
except Exception as error:
    print 'raised', repr(error)
try:
    if (not -7882):
        any13 = 4
        observe(hash(u' spam aaa'))
    elif 3.7:
        print 'at', 7
except Exception as error:
    print 'raised', repr(error)
try:
    observe(datetime_module.date((long(-1)).bit_length(), 2, 5))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=sorted(iter('a b  c')): getattr(type(value), name).__get__(value)})().__ge__({0: 'x', 8: 'y'}.keys()))
    print repr(xrange(9223372036854775805, 9223372036854775807))
    if str2:
        observe(eval(repr(0), {'inf': 1, 'nan': 2}))
        raise RuntimeError, 1
    else:
        print -7899
    print True
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(str2)
    finally:
        raise EnvironmentError(1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u' a1_ aaa').splitlines(2))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str2, -6, str2))
except Exception as error:
    print 'raised', repr(error)
