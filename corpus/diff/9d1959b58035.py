"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str1 = '\0'
float2 = 9007199254740992.0
import _io
BytesIO3, StringIO4 = _io.BytesIO(b' spam,a Hello World '), _io.StringIO(u'\udc00spam')
import cStringIO
StringI5, StringO6 = cStringIO.StringIO(b'{}"'), cStringIO.StringIO()
def unary7(any8):
    any9 = 4
    def temp10(a):
        return lambda b=1: (a, b)
    closure11 = temp10(465)
    print repr(type(closure11)(closure11.func_code, {}, 'name', (1,), ((1 - 2 ** 128), 1e16))())
    return '\n'.decode('ascii', 'replace')
int12 = 4294967296
import _random
Random13 = _random.Random(128)
try:
    import sys
    def temp14():
        print 'first'
        for item in 'ab':
            print item
        try:
            print 'try'
        finally:
            print 'finally'
        print 'last'
    def temp15(frame, event, argument, lines=[]):
        if frame.f_code is temp14.func_code:
            lines.append(event)
            if len(lines) == 2 + 3:
                frame.f_lineno += 40
            return temp15
    sys.settrace(temp15)
    try:
        temp14()
    finally:
        sys.settrace(None)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(int12)
    any16 = (0 << 62)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=enumerate((0,), (int12 if False and any16 else int12)): getattr(type(value), name).__get__(value)})().__iter__())
    observe((u'\U0010ffff\ud800').lstrip())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).isupper())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(setattr(lambda: 0, 'b', u''))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(BytesIO3.writable(), BytesIO3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_random.Random(True).random())
except Exception as error:
    print 'raised', repr(error)
try:
    import _csv
    reader17 = _csv.reader([b',"\r;"\r\n', b'a29.5', ',,\n'], escapechar=b'\n', quoting=2)
    observe(_csv.writer(type('Echo', (), {'write': repr})(), reader17.dialect).writerow(('\tEggs',)))
    observe(map(_csv.writer(type('Echo', (), {'write': repr})(), reader17.dialect).writerow, reader17), reader17.line_num)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([(1,)[0:1], dict({0: 'x', 8: 'y'}, a=str1), int12])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(str1)
except Exception as error:
    print 'raised', repr(error)
try:
    [any18, (any19, any20)] = 'a b  c', ({255: 5, 0: 0x7f}.keys(), {'a': 1, 'b': 6.4, 1: 0}.items())
    any18, any19, any20 = any20, any18, any19
    any18, any19 = any19, any18
    print repr((any18, any19, any20))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int12, '12', int12))
except Exception as error:
    print 'raised', repr(error)
