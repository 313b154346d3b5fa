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
    print 130
    yield 4611686018427387904
    frozenset([0, 8, 16])
    observe((iter(bytearray(b'ab'))).__length_hint__())
import cStringIO
int2 = -9223372036854775807
dict3 = {-2: 0.1, 0: -15L}
frozenset4 = frozenset([0x7f, True, -1, '''a''', -1, 1])
try:
    observe(cStringIO.StringIO(`('<%r>' % ('ab',))`))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    def temp5():
        print 'first'
        for item in 'ab':
            print item
        for item in 'ab':
            print item
        print 'last'
    def temp6(frame, event, argument, lines=[]):
        if frame.f_code is temp5.func_code:
            lines.append(event)
            if len(lines) == 2 + 1:
                frame.f_lineno += 1
            return temp6
    sys.settrace(temp6)
    try:
        temp5()
    finally:
        sys.settrace(None)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict3.viewkeys(), dict3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=None: getattr(type(value), name).__get__(value)})().__repr__())
except Exception as error:
    print 'raised', repr(error)
complex7 = 1e308j
try:
    print repr(dict3)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int2 % (int2 or 1)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('a' == True)
    print (pow(((~18446744073709551616) >> 31), 0) << 65)
except Exception as error:
    print 'raised', repr(error)
try:
    int2 //= -4294967296
except Exception as error:
    print 'raised', repr(error)
def varied8(a, b=0.0, *tuple9, **dict10):
    print repr(10160800000000000008745)
    return a, b, tuple9, sorted(dict10.items())
try:
    observe(cStringIO.StringIO(memoryview(bytearray(b'ab'))))
    str11 = ''
    observe(unicode(' ', 'utf-32', 'replace'))
    print repr(([3, 1, 2] * 3))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(cStringIO.StringIO('''b'''))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder12():
        for int13 in range(3):
            try:
                print repr((yield int13))
                print 110
            finally:
                int14 = len(u'ab\uac01'[::-2])
                print repr((yield (int2 - int('1\0'))))
    print repr(list(yielder12()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict3, dict3, ' Hello World,Hello World 12 '))
except Exception as error:
    print 'raised', repr(error)
