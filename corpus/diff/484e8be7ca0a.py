"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def yielder1():
    observe(((~9223372036854775808)).conjugate())
    yield (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(*[True])
    print repr(0)
import zlib
str2 = "spam" 'a'
str3 = '\x0b\x1c'
import unicodedata
try:
    print repr(str3)
except Exception as error:
    print 'raised', repr(error)
try:
    for int4 in range(0):
        try:
            def unary5(value, list6=[]):
                "It remembers."
                list6.append(len(list6))
                def nullary7():
                    return value, list6[-2:], 2.5
                return nullary7()
            print repr(unary5((abs(1.0) ** float('-inf'))))
            continue
        finally:
            print repr(xrange(-3, 2, -1))
            observe(int4.__rshift__(3), int4)
except Exception as error:
    print 'raised', repr(error)
import _io
BytesIO8, StringIO9 = _io.BytesIO(b'\n'), _io.StringIO(u' aaa a1_')
complex10 = (6.3 - 1j)
try:
    observe((vars(type('Class', (), {'a': 1}))).itervalues())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(object())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('\'')
    observe(BytesIO8.readlines(), BytesIO8)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str2.replace('b', ''), str2)
    if (65536 <= (4611686018427387904 << 31)):
        try:
            observe(observe.__name__)
            1 / 0
        finally:
            observe(unicodedata.digit(u'\U0001d7d8'))
            raise TypeError('Eggsab'[1:-1])
        1 / 0
    else:
        print 'at', 3
    print repr(7)
except Exception as error:
    print 'raised', repr(error)
try:
    any11, any12 = temp13 = ({0: 'x', 8: 'y'}, u'abspam')
    print repr((any11, any12))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str3, -1, str2))
except Exception as error:
    print 'raised', repr(error)
