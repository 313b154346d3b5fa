"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set1 = set(())
import _json
int2 = 2147483647
import _ast
try:
    pass
except Exception as error:
    print 'raised', repr(error)
try:
    int2 //= -4294967296
    observe(BufferError(-5.14, "b" 'b'.split()))
    def unary3(any4):
        return [any4, any4]
        return (int2 * ((2 ** 127) | 255))
    print repr(unary3((u'', '12')))
except Exception as error:
    print 'raised', repr(error)
import _collections
deque5 = _collections.deque(['', '''aaa'''], 0)
try:
    def temp6(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            c = 6 % row[0 % 3]
            a = row[6 % 3] // 256
            a = b = row[7 % 3]
        return a, b, kept
    observe(temp6(0xffffffffL, 0 + 1000))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(eval('a', {'a': 'Hello Worlda'}))
    print repr(('ab' and ()) * 2)
    temp7 = 3
    while temp7:
        temp7 -= 1
        print 105
        import sys
        def temp8(frame, event, argument):
            if frame.f_code.co_name != 'observe':
                print event[:4], frame.f_lineno,
                return temp8
        sys.settrace(temp8)
        try:
            (18446744073709551616, 97014885) == ()
        finally:
            sys.settrace(None)
        print
    else:
        observe(int2.__rdivmod__(hash(-9223372036854775809)), int2)
        raise StopIteration, (16, 1), None
    observe(UnicodeDecodeError())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Exception(True): getattr(type(value), name).__get__(value)})().__init__([(), 'a', 1]))
    print repr(u'\xbd')
    observe(observe.__name__)
    print repr(int2)
except Exception as error:
    print 'raised', repr(error)
try:
    print list(((int9, 65535) for int9 in range(7) if True and ''))
    observe(_ast.Name(0x7f, (int2 > 65535 >= 9223372036854775808)))
    observe(Warning())
    print repr(int2)
except Exception as error:
    print 'raised', repr(error)
try:
    import _sha
    temp10 = getattr(_sha, 'new', 0) or getattr(_sha, 'sha')
    md5_11 = temp10(bytearray(b'ab'))
    observe(md5_11.hexdigest(), md5_11.hexdigest())
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 131
        if not 'ab':
            set1.update(['\n', int2])
            print repr(deque5)
            for int12 in range(3):
                print 123
        else:
            print repr(deque5)
    finally:
        raise TypeError(0, 1)
    dict13 = {1: 32767, 0: [], 256: 1, 4611686018427387904: 2, u'Hello Worlda': 3, 464: 4}
    print repr(u'{}{:>4}'.format(None, u' Eggs a1_'))
    if -9223372036854775807:
        dict14 = dict13
    else:
        print repr(dict13)
        observe((2147483648).denominator)
except Exception as error:
    print 'raised', repr(error)
import _warnings
try:
    print False
    observe((u'Hello Worldaaa').__getattribute__('__class__'))
    observe(({}).__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int2, deque5, int2))
except Exception as error:
    print 'raised', repr(error)
