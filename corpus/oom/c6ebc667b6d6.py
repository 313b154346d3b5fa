"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def varied1(a, b=0, *tuple2, **dict3):
    print ({0, frozenset(bytearray(b'ab'))} <= 65535)
    print repr(6.2)
    return a, b, tuple2, sorted(dict3.items())
import array as array_module
array4 = array_module.array(b'd', [0.0])
import _heapq
import _warnings
try:
    print repr(tuple('b'.join(['a', 'b'])))
except Exception as error:
    print 'raised', repr(error)
try:
    def varied5(a, b=u'Hello Worlda', *tuple6, **dict7):
        print repr(tuple6)
        observe(array4.read((u'-'.join(['ab', 'a b  c']) if (2147483648 >= -6 != -9223372036854775807) and -0.0 else 483), 1), array4)
        return a, b, tuple6, sorted(dict7.items())
    print repr(varied5(3.35e-12))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(len(coerce(int(True), 9L)))
except Exception as error:
    print 'raised', repr(error)
try:
    for int8, any9 in enumerate(iter((u'spam\u20ac' + u' 12 \n'))):
        if int8 > 4: break
        print repr(any9)
        observe(len(locals()) > 0)
    try:
        observe(array4.byteswap(), array4)
    except StandardError as error:
        print 'raised', repr(error)
    else:
        try:
            print repr(128)
        except RuntimeError as error:
            print 'raised', repr(error)
        else:
            int10 = 2147483647
        finally:
            observe(float('9990000000000000000009'))
    finally:
        print 195
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([',', 0, 'ab-'])
except Exception as error:
    print 'raised', repr(error)
try:
    print '{} {!r}'.format([127, 4294967296, 1073741823], [[u''], ('Z', 3), ()])
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 152
    finally:
        for int11, any12 in enumerate(sorted(iter(u''))):
            if int11 > 4: break
            print repr(any12)
            any13 = any12
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(next(iter(u' b X'), ('a b  c'.partition('\n') * 1)))
        raise RuntimeError
        raise ValueError('bad')
    except Exception:
        if ('' != '') or 'Z'.join('ab'):
            for int14 in range(3):
                print repr(int14)
        else:
            [any15, (any16, any17)] = {1, 2, 3}, ([][1], frozenset())
            any15, any16, any17 = any17, any15, any16
            any15, any16 = any16, any15
            print repr((any15, any16, any17))
            print repr(0 > 9007199254740993)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(varied1(1073741824, b=(~256)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((1, (-9223372036854775807 - 1), -3))
except Exception as error:
    print 'raised', repr(error)
