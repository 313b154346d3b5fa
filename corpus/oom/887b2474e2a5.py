# future_builtins, and what the library's string module takes from strop.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(staticmethod(len))
except Exception as error:
    print 'raised', repr(error)
import operator
try:
    observe(([(-9 + 9.5j), 95021736, 2147483648]).remove((10 ** 30)))
except Exception as error:
    print 'raised', repr(error)
try:
    for int1 in range(3):
        print 195
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int2, any3 in enumerate(reversed([1073741823, 6, 3, 9007199254740993])):
            if int2 > 4: break
            print repr(any3)
            class Temp4(object):
                a = 0
                def method(self): return 1
            class Temp5(Temp4): pass
            temp6 = Temp5()
            for int7 in range(5):
                print repr((temp6.a, temp6.method())),
                if int7 == 0:
                    (Temp4, Temp5, temp6)[0].a = property(lambda self: 7).fget(0)
            print
            continue
        raise ValueError('bad')
    except Exception:
        str8 = '''aaa'''
    print repr(-5)
    observe(operator.delslice([temp9() for temp9 in [lambda: int10 for int10 in [32767, 65536]]], 3, 1))
    observe((operator.itemgetter(0L)).__new__(type({'a': 1, 'b': 'a', 1: 0})))
except Exception as error:
    print 'raised', repr(error)
