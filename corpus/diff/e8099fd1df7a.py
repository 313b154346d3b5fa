"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def varied1(a, b=10, *tuple2, **dict3):
    for int4, any5 in enumerate((0.5,)):
        if int4 > 4: break
        print repr(any5)
        observe('observe' in globals())
        if (u'Hello WorldEggs' in ['', u'\xbd', any5]):
            break
    print repr('ab'.split())
    return a, b, tuple2, sorted(dict3.items())
import cmath
def nullary6():
    observe(cmath.phase(92768931))
    for int7, any8 in zip(range(3), [varied1(b=6, a=[017, 'a b  c', -1], c=('b').upper()), 5e-324]):
        print repr(int7)
        observe(int7.__rshift__(3), int7)
    else:
        print repr({frozenset(xrange(9223372036854775805, 9223372036854775807)): (~-9223372036854775807), 0: ' 12,a1_ a1_ '})
    return set(())
class Class9(dict):
    tag = 'a'
    __missing__ = lambda self, key: 15
dict10 = Class9({'a': 3, 'b': 'a', 1: '\0'})
try:
    print format(int(False) % 300, '2c')
    dict10.pop(repr(int(True)), 0)
    print repr(dict10)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((memoryview(bytearray(b'ab'))).tobytes())
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        try:
            observe(cmath.sqrt((' Hello World,a1_ b ' in 'ab')))
        finally:
            print 101
        raise (IOError, KeyError), True
        raise IndexError()
    except Exception:
        for int11, any12 in enumerate(str(bytearray(b'ab'))):
            if int11 > 4: break
            print repr(any12)
            def yielder13():
                print 125
                yield 1.0
                observe(dict10.viewitems(), dict10)
            print repr(nullary6())
            continue
except Exception as error:
    print 'raised', repr(error)
try:
    observe(cmath.atanh(cmp((1, 414), divmod(2.5, 10))))
except Exception as error:
    print 'raised', repr(error)
try:
    print list(iter(repr((--9223372036854775807))))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int14 in range(3):
            if (int14 > int14):
                continue
            exec compile('a; (a, 1)', 'typed', 'single') in {'a': dict10}
        any15 = tuple({u'a': -1, True: [], (): 1, (1, 'a'): 2, -2: 3, 1: 4})
    finally:
        raise ZeroDivisionError
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(-7216)
    finally:
        temp16 = 3
        while temp16:
            temp16 -= 1
            print 145
            for int17 in range(2L):
                print repr(int17)
        else:
            for int18, any19 in enumerate('a'):
                if int18 > 4: break
                print repr(any19)
                print (97373287 not in dict10.viewkeys())
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr([256, 5, 2, 256])
    finally:
        for int20, any21 in zip(range(3), {(1, 'a'): 'spam', u'a': -6.26}.items()):
            continue
        else:
            print repr((-4 >> 32))
            raise AttributeError(((-7082 >> 9) >> 6))
except Exception as error:
    print 'raised', repr(error)
try:
    print 15502300000000000001712
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((10 ** 30)).numerator)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp22(object):
        def __enter__(self): return 'ab'
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return (' ab,a \x20 ' == ([8, 6, 3, 2147483647] * -1))
    with Temp22():
        print repr('a')
except Exception as error:
    print 'raised', repr(error)
try:
    print list(enumerate(frozenset('ab'), int(isinstance(1, float))))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict10, dict10, dict10))
except Exception as error:
    print 'raised', repr(error)
