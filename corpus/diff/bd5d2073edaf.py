"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import array as array_module
array1 = array_module.array(b'd', [0.6])
import future_builtins
long2 = (2 ** 53 + 1L)
import _struct
Struct3 = _struct.Struct(b'!hH')
tuple4 = (float('inf'), 1, u'ab')
int5 = 3
try:
    if ((9007199254740993, '') in [2147483648, True]):
        list6 = [u'aab']
        observe(SystemExit())
    else:
        print repr('a' < {u'abb': -9.51, 'a b  c': [], -9223372036854775807: 1, 8: 2, 'ab': 3, 1: 4})
        print repr((15 | int5))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder7():
        return
        observe(int5.__divmod__(int5), int5)
        yield (128 == int5 < int5)
        print repr(tuple4)
        observe((u'\xbd').lower())
    print repr(list(yielder7()))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise ValueError('bad')
    finally:
        if isinstance(6.0, RuntimeError):
            for int8, any9 in enumerate(iter(frozenset('ab'))):
                if int8 > 4: break
                print repr(any9)
                tuple4 += (7, u'Eggs')
                break
        else:
            print repr(tuple4)
        print repr(int5)
except Exception as error:
    print 'raised', repr(error)
set10 = set(())
try:
    observe(int5.__rdivmod__(True), int5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=complex(1e16, -6.04): getattr(type(value), name).__get__(value)})().__rmod__((~cmp((2 ** 192 - 2 ** 64), bytearray(b'ab')))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(array1.remove('*'), array1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(bytearray(b' aaa,spam Hello World ') * 1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(int5, c=set({0: 'x', 8: 'y'}), *tuple4))
except Exception as error:
    print 'raised', repr(error)
try:
    if not tuple4[3]:
        observe((((bytearray(b'')).rstrip()).join(repr('a'))).append(128))
        {}['ab']
    else:
        temp11 = 1
        temp11 &= 7
        print repr(temp11)
except Exception as error:
    print 'raised', repr(error)
try:
    for int12 in range(2):
        temp13 = 3
        while temp13:
            temp13 -= 1
            for int14 in range(1):
                print 101
        else:
            try:
                int12 <<= 8
                raise ValueError
            except Exception:
                print repr(set10)
        observe(len(locals()) > 0)
    try:
        print repr(int5)
        print 'at', 6
        [][3]
    except Exception:
        try:
            observe(int5.__pow__(True), int5)
        finally:
            print repr(int5)
    any15 = [1, -9223372036854775807, 017]
    print repr('a b  c')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(2147483648)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_struct._clearcache())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((tuple4, int5, set10))
except Exception as error:
    print 'raised', repr(error)
