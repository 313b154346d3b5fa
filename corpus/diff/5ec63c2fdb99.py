# py27: schedule=813
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _warnings
int3 = -4
import _codecs
try:
    int3 ^= -0
    for int4, any5 in enumerate((bytearray(b'ab') + bytearray(b'ab'))):
        if int4 > 4: break
        print repr(any5)
        try:
            if ({'a': u'\U0001d7d8', 'b': 'a', 1: 0} >= any5):
                continue
        except (IndexError, OverflowError):
            continue
    observe(int3.__hex__(), int3)
except Exception as error:
    print 'raised', repr(error)
try:
    exec compile('a; (a, 1)', 'typed', 'single') in {'a': (-9223372036854775807 - 1)}
except Exception as error:
    print 'raised', repr(error)
try:
    observe((memoryview(bytearray(b'ab'))).__eq__(memoryview(b'abcdef')))
    def yielder6():
        try:
            yield int3
        finally:
            print 157
        yield ''[1]
        print 155
    print repr(list(yielder6()))
    observe(_codecs.utf_16_le_decode(' '.join((str(int7) for int7 in xrange(3)))))
    if (2 ** 53 + 1L):
        try:
            any8 = sum(xrange(9223372036854775805, 9223372036854775807))
        except (TypeError, AttributeError) as error:
            print 'raised', repr(error)
        else:
            print '{:\x20}{{}}'.format(1.54e-15)
        finally:
            raise IndexError(('Z' + ' aaa,12 \x0b\x1c '))
    elif int3 % 2:
        raise ValueError('bad')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int3.conjugate(), int3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=bytearray([9, 32]): getattr(type(value), name).__get__(value)})().__ne__(' X,X a1_ '))
    observe(_codecs.utf_32_le_decode(bytearray(b'ab')[-1:]))
    print repr([(-(10 ** 30)), ()] ^ complex((-3 ** 99), -8.00))
    try:
        observe(int3.conjugate(), int3)
    finally:
        int3 >>= 4
except Exception as error:
    print 'raised', repr(error)
