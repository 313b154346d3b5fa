def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
try:
    deque18 = _collections.deque('a')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(filter(repr, (int26 for int26 in (1, 2))))
    observe((0b101).__hash__())
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=NameError(()): getattr(type(value), name).__get__(value)})().__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(min(repr(6.5), ''))
except Exception as error:
    print 'raised', repr(error)
try:
    print (18446744073709551616 << 5)
except Exception as error:
    print 'raised', repr(error)
class Class27(set):
    keys = lambda self: ['a', 0]
set28 = Class27([True, 8, -1])
try:
    observe((UnicodeEncodeError(b'ascii', (0 * '').decode('utf-32', 'ignore'), -1, 1, b'why')).__str__())
    print ((1 - 2 ** 128) >> 6)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=object(): getattr(type(value), name).__get__(value)})().__str__()[:5])
except Exception as error:
    print 'raised', repr(error)
try:
    if ({1, 2, 3} >= {hashable29 for hashable29 in {1, 2, 3}}) and len({}):
        observe((DeprecationWarning(-2.24)).__init__())
        raise UnicodeEncodeError('%')
    else:
        try:
            print 145
        except TypeError as error:
            print 'raised', repr(error)
        else:
            def unary30(value, list31=[]):
                "It remembers."
                list31.append(len(list31))
                def nullary32():
                    return value, list31[-2:], 9223372036854775808
                return nullary32()
            print repr(unary30((0L ^ (-9223372036854775807 - 1))))
            raise IndexError, ((), 91332386), None
        finally:
            print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1))
            print 'at', 8
except Exception as error:
    print 'raised', repr(error)
