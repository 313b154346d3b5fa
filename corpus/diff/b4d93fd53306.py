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
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return -1
    def __eq__(self, other):
        print 'in', 184
        return ([1, 'ab'] >= map(bool, u'Eggs\u20ac'[0:]))
    def __lt__(self, other):
        print 'in', 128
        return False
    def __hash__(self):
        print 'in', 160
        return 4
keyed_thing2, keyed_thing3 = Class1(), Class1()
import _io
BufferedRandom4 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b''), 4)
import operator
int5 = 487
def unary6(value, list7=[]):
    "It remembers."
    list7.append(len(list7))
    def nullary8():
        return value, list7[-2:], {0: 'x', 8: 'y'}.keys()
    return nullary8()
try:
    iterator9 = iter(((1, 2) * 1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(basestring())
except Exception as error:
    print 'raised', repr(error)
try:
    for int10, any11 in zip(range(3), [int5, ('a1_').upper(), 19]):
        print list(iter(u'\xbd'))
    else:
        print 118
except Exception as error:
    print 'raised', repr(error)
try:
    observe(round(number=(3.3 + (9007199254740993 ** 1)), ndigits=-9))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(reversed((6L,)))
except Exception as error:
    print 'raised', repr(error)
try:
    if True:
        class Temp12(object):
            a = 7
            def m(self): return 'base'
        class Temp13(Temp12):
            def __init__(self): self.b = 5
        class Temp14(object):
            a = b = 1
            def m(self): return 'other'
        def temp15(Base, Kind, Other):
            thing = Kind()
            others = [type(Kind)('Kind', (Kind,), {})() for _ in range(1)]
            for turn in range(4):
                for each in [thing] + others + [thing]:
                    try:
                        each.b = [turn]
                        each.b += 1
                    except AttributeError:
                        print 'missing',
                if turn == 1:
                    Kind.__bases__ = (Other,)
                if turn == 2:
                    Base.b = Other()
            print
        temp15(Temp12, Temp13, Temp14)
        print 'at', 9
    else:
        print
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=frozenset('ab'): getattr(type(value), name).__get__(value)})().__ne__(set()))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    try:
        1 / 0
    except Exception:
        print sys.exc_info()[2].tb_lineno, sys.exc_info()[2].tb_lasti, sys.exc_info()[0].__name__[:3]
        print repr({0x7f: 1, u'ab': [], 0: 1, 1L: 2, 'a': 3, u'a': 4})
    print sys.exc_info()[0] is None
    sys.exc_clear()
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 111
    finally:
        for int16, any17 in enumerate(u'ab'):
            if int16 > 4: break
            print repr(any17)
            temp18 = 0
            while 1:
                temp18 += 1
                if temp18 > 2: break
                int19 = int5
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([[128, -9223372036854775807, 9.223372036854775807e18], int5])
    observe(operator.sub(int5, 18957900000000000088447))
    observe(int5.__coerce__((int5 / -4294967296)), int5)
except Exception as error:
    print 'raised', repr(error)
def fail(value):
    raise SyntaxError(value)
fail(True)
