# py27: pools-off
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = ['ab', -16L, 9.2]
import operator
class Class2(str):
    def __format__(self, *rest):
        print 'in', 151
        return 'ab'
str3 = Class2(b' ab,a \' ')
class Class4(set):
    tag = 0b101
    def __str__(self, *rest):
        raise ValueError([])
        return 'ab'
set5 = Class4(['12,', 16, 6.69e-10, u'a', (1, 'a'), (1, 'a')])
str6 = '\0'
try:
    observe((('ab' + 'ab')).rfind(str6, 7, 8))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise SyntaxError((str6).rstrip(), ('file', 5, 9, 'a1_-'))
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(*((65535, 1), (None == '')), **dict(k=1e16)))
        observe(((1, 2)).__new__(type(0)))
    except:
        print 155
    print repr(6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list1.count((2 * str3)), list1)
except Exception as error:
    print 'raised', repr(error)
try:
    def varied7(a, b=0x7f, *tuple8, **dict9):
        print repr(list1)
        print repr((-6 & cmp({str3: next(iter((1, 2)), 4294967295), 9223372036854775807: list1}, (u'\xa0ab' + oct((2 ** 192 - 2 ** 64))))))
        return a, b, tuple8, sorted(dict9.items())
    print repr(varied7({0: 'x', 8: 'y'}, list1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list1.remove(u'\u0130'), list1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([' X,a1_ - ', '0'])
except Exception as error:
    print 'raised', repr(error)
try:
    print ((9007199254740992.0 * (4294967295 is not None)) * (abs(6.1) ** 4.0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(property(lambda self: 1, lambda self, value: 2, lambda self: 3, str(-6)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(IOError())
    for int10 in range(True):
        print repr(int10)
    observe(set5.__le__(set5), set5)
    def unary11(any12):
        observe(operator.truth('ab'))
        return any12
    print repr(unary11(96414254))
except Exception as error:
    print 'raised', repr(error)
list13 = [3, 1, 2]
try:
    observe(list1.extend(iter(list(list(list13)))), list1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(float('nan'))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value='a b  c': getattr(type(value), name).__get__(value)})().__getattribute__('__module__'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({})
except Exception as error:
    print 'raised', repr(error)
try:
    for int14 in range(True):
        print repr(str3)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list13, set5, set5))
except Exception as error:
    print 'raised', repr(error)
