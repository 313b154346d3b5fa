"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(object):
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 1
    def __enter__(self):
        print 'in', 162
        return '12'
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        raise (SyntaxError, KeyError), -19L
        return (10 ** 30)
manager2 = Class1()
str3 = '\n'
import datetime as datetime_module
float4 = 0.1
unicode5 = u'b\U0001f600'
import _codecs
def yielder6():
    for int7 in range(3):
        try:
            print repr((yield int7))
            print repr(-2147483648)
        finally:
            break
try:
    class Temp8(object):
        def __enter__(self): return manager2
        def __exit__(self, kind, value, traceback):
            print 'exit', kind is None
            return (65535 in [xrange(3), {}])
    with Temp8():
        print repr(str3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((iter((1, 2))).next())
    print repr(manager2 / (3 * ''))
except Exception as error:
    print 'raised', repr(error)
try:
    temp9 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp10 = {'__builtins__': temp9, 'builtins': temp9, 'h': 0}
    temp10['names'] = temp10
    exec '%s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names.pop('g', 0)\n  if turn == 2: h = [turn]\n  if turn == 3: names.update({}.fromkeys('qrstuvwxyz'))" in temp10
    temp10.clear()
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder11():
        print repr(str3)
        yield manager2
        assert (1 - 2 ** 128)
    print repr(list(yielder11()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int(' -13 '))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_codecs.unicode_escape_decode(memoryview(b'abcdef')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=18446744073709551615: getattr(type(value), name).__get__(value)})().__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
try:
    for int12 in range(4):
        print repr(min([3, 1, 2], {(-0j / 1): 'a b  c', (1, 'a'): 1073741824}.items()))
        class Temp13:
            pass
        try:
            raise Temp13, Temp13()
        except (AttributeError, Temp13):
            print repr(str3)
            observe(str3.partition(' '), str3)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({(1, 'a'): 429, 0: [], -9223372036854775809: 1, 1: 2, 94042858: 3, ' aaa,aaa Eggs ': 4})
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(65535, *dict.fromkeys('abc', manager2)))
    observe((float('0.')).real)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(yielder6(), {6: 9007199254740993, (2 ** 127): str3}) & round(9.223372036854775807e18, False))
except Exception as error:
    print 'raised', repr(error)
try:
    temp14 = manager2
    temp14 //= 3
    print repr(temp14)
    print repr(min(str3, (1, 2)))
    print repr(5e-324)
    with manager2 as any15:
        observe(int(u'41', 36))
        raise ValueError, (0, u'aaa'), None
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int16, any17 in enumerate(yielder6()):
            if int16 > 4: break
            print repr(any17)
            try:
                print 156
            finally:
                print 166
        observe(float4.as_integer_ratio(), float4)
    finally:
        print repr(str3)
        observe(str3.isalnum(), str3)
    if isinstance(9223372036854775807, object) or 9223372036854775807:
        print 147
    else:
        print 'at', 9
    observe(float4.__pow__(1), float4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((-0b101)).__rsub__(256))
    observe(_codecs.utf_16_decode('a b  c', 'replace'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str3, unicode5, 8))
except Exception as error:
    print 'raised', repr(error)
