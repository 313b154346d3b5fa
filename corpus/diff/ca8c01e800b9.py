"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set1 = set([0, 6, 0, 2147483648, 4L, 'a\xff'])
def unary2(value, list3=[]):
    "It remembers."
    list3.append(len(list3))
    def nullary4():
        return value, list3[-2:], {u'\u2028e\u0301': (), 1: -9223372036854775807}
    return nullary4()
import _bisect
def yielder5():
    if (' a1_,b % ' in {-2, 2147483647}):
        if not ():
            if ('\0').isalpha() and ((9223372036854775808 | (2 ** 192 - 2 ** 64)), (10 ** 30)):
                print 'at', 3
    yield chr(0)
    try:
        observe(set1.isdisjoint({'a': 017, 'b': 'a', 1: float('nan')}), set1)
    finally:
        print 178
    observe((u'Hello World').title())
int6, str7 = 468, '\xe9'
class Class8(object):
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 1
    def __enter__(self):
        set1.discard(frozenset('ab'))
        return 9j
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        set1.add(-6)
        return bytearray(b'b')
manager9 = Class8()
class Class10(unicode):
    __contains__ = lambda self, item: (set1 == (set([u'a', 1, 'a']) | {str7, (1e308j / 3)}))
    tag = True
unicode11 = Class10(u'\u2028ab')
try:
    print repr(([['a'], (14521000000000000025405, 6.15e-19), -7852] + [0, 'a b  c', '-ab']))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({'a': True, u'a\xdf': [], -9.21: 1, True: 2, True: 3, (1, 'a'): 4} - '%')
    for int12, any13 in enumerate([(-9223372036854775807 - 1), 8, 3, 16]):
        if int12 > 4: break
        print repr(any13)
        print 153
        list14 = ['Eggs12', '-']
    observe(unicode(str7, 'utf-7', 'unknown'))
    observe('observe' in globals())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('a b  c')
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp15(object):
        def __enter__(self): return (int6 if False or int6 else 017)
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return (str7 < unicode11)
    with Temp15():
        try:
            generator16 = yielder5()
            print repr(next(generator16, 0))
            print repr(next(generator16, 0))
            print repr(generator16.send((((--1) + int6) if (manager9 < pow((2 ** 192 - 2 ** 64), 64, 3L)) and (1, 2) else ((('%s' % ((),)) in ',') <= int6))))
            print repr(next(generator16, 0))
            observe(generator16.gi_frame and generator16.gi_frame.f_lineno, generator16.gi_running)
        except StandardError as error:
            print 'raised', repr(error)
        else:
            print repr([-7892, 'a', 'a'])
            observe(_bisect.insort_right([temp17() for temp17 in [lambda: int18 for int18 in [(int6 if (1, 2) else int6), len({0: 'x', 8: 'y'})]]], (1, 2), 2, 1))
        finally:
            raise UnicodeTranslateError(u'a\xe9', 1, 2, b'why')
            observe(_bisect.insort_left({str7: float('nan'), (): str7}.values(), True, 1))
        observe(set1.issubset('abc'), set1)
except Exception as error:
    print 'raised', repr(error)
try:
    temp19 = (str7 <= (~int6))
    del temp19
    print 'temp19' in dir()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({0: 'x', 8: 'y'}.copy().copy()).iteritems())
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    temp20 = _json.make_encoder(None, lambda value: type(value).__name__, repr, None, ':', ',', 0, 0 % 2, 7)
    print repr(temp20([[dict({0: 'x', 8: 'y'}, a='ab'), 0], {u'a': round(0.5, 0), 'a': 127}], 0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_bisect.insort([3, 1, 2], dict({}, a=int6)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(0x7f)
    observe(input())
    observe(_bisect.insort_left(([-9223372036854775807, 'ab', u'a'] * 1), 0xffffffffL, 2, 3))
except Exception as error:
    print 'raised', repr(error)
try:
    int6 *= 97703390
except Exception as error:
    print 'raised', repr(error)
try:
    def varied21(a, b=' spam,a \x0b\x1c ', *tuple22, **dict23):
        print repr(tuple22)
        return a, b, tuple22, sorted(dict23.items())
    print repr(varied21(1))
    observe(_bisect.bisect_left([-7814, 2, 4, 32767], (~32767)))
except Exception as error:
    print 'raised', repr(error)
try:
    if ((int6 * (1.0 + 1)) % 1):
        observe(unicode11.rpartition('a'), unicode11)
    else:
        with manager9 as any24:
            for int25, any26 in enumerate(str([any24, any24])):
                if int25 > 4: break
                print repr(any26)
                print repr(str7)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode11.splitlines(), unicode11)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((complex('2-1.5j')).real)
except Exception as error:
    print 'raised', repr(error)
try:
    with manager9, manager9 as any27:
        raise OverflowError
        print repr([92373247, 9, 8, 017])
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str7, unicode11, 1))
except Exception as error:
    print 'raised', repr(error)
