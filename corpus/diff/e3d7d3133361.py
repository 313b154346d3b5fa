"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def yielder1():
    import itertools
    temp2 = itertools.groupby(itertools.product(itertools.islice([True, (2 ** 127), 1], 3), repeat=3), (lambda value: value <= 'ab'))
    temp3, temp4 = next(temp2)[1], next(temp2, (0, iter('')))[1]
    observe(temp3, temp4, [key for key, items in temp2], temp4)
    yield u'a1_'
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=memoryview(b'b\xc3\xa9')[1:]: getattr(type(value), name).__get__(value)})().__gt__(memoryview(bytearray(b'ab'))))
    raise ValueError({-2: 2, 9007199254740993: 0})
import _sre
SRE_Pattern5 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None]) # keep
SRE_Match6 = SRE_Pattern5.search('xab ' + '')
list7 = ['Hello Worlda', 32767, 1.9]
import operator
try:
    observe(list7.__contains__(0), list7)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list7.__ge__((['a b  c'] + list7)), list7)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp8(function):
        def wrapper(*values, **named):
            print repr(list7)
            return [function(*values, **named)]
        return wrapper
    @temp8
    def varied9(a, b=425, *rest, **named):
        return a, b, rest
    print repr(varied9(*[(frozenset(hex(0)) - frozenset())]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((5).__radd__((1073741823 + 9223372036854775807)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([(any10, int11) for any10 in yielder1() for int11 in range(2L)])
except Exception as error:
    print 'raised', repr(error)
try:
    observe(oct((~(128 ^ (256 & 65536)))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((-9 + 0.5j)).__radd__((17 << 8)))
except Exception as error:
    print 'raised', repr(error)
try:
    list7[-1:-1] = [0, '12\x0b\x1c', 'a']
    print repr(list7)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(xrange(9))
    observe(operator.__inv__(17))
    generator12 = yielder1()
    print repr(next(generator12, 0))
    print list(generator12)
    print repr(generator12.throw(ValueError('bad')))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        def unary13(value, list14=[]):
            "It remembers."
            list14.append(len(list14))
            def nullary15():
                return value, list14[-2:], '-'
            return nullary15()
        print repr(list(yielder1()))
        [][0]
    except Exception:
        list7.append(('\xe9-').lower())
        print repr(list7)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'ab')).count(' '))
    def nullary16():
        temp17 = (('ab' * -1) == slice(-1))
        temp17 <<= 8
        print repr(temp17)
        print repr(u'\u0663')
        observe((ZeroDivisionError(' a,spam Eggs ')).__new__(type((7.5 - 8j))))
        return filter((lambda value: value), [255, 4, 9, 10])
    print repr(list(yielder1()))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp18(object):
        a = 3
        def m(self): return 'base'
    class Temp19(Temp18):
        def __init__(self): self.b = 0
    class Temp20(Exception):
        a = b = 'a'
        def m(self): return 'other'
    def temp21(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(1)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.m())
                    observe(each.m())
                except AttributeError:
                    print 'missing',
            if turn == 1:
                setattr(Other, '__get__', lambda *args: int)
            if turn == 2:
                Kind.__bases__ = (Other, Base)
        print
    temp21(Temp18, Temp19, Temp20)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 117
    finally:
        print repr(list7)
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
