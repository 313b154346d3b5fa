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
    def __hash__(self): return 1
    def __cmp__(self, other): return -1
    def __coerce__(self, other):
        print 'in', 104
        return (9.223372036854775807e18, 7)
    def __abs__(self):
        print 'in', 113
        return self
    def __eq__(self, other):
        print 'in', 103
        return (1, 2)
    def __add__(self, other):
        pass
        return {'a': 'a', 'b': 0, 1: 4294967296}
    __radd__ = __add__
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __div__ = __mod__ = __and__ = __or__ = lambda self, other: ord('*')
numeric2 = Class1()
dict3 = dict.fromkeys(range(64), 18)
def yielder4():
    if not ord('0'):
        observe((bytearray(1 * 1)).__lt__(bytearray([9, 65])))
        return
    else:
        print 166
    print repr((yield u'Eggs'))
    yield numeric2
    print repr(dict3)
    observe(dict3.popitem(), dict3)
str5 = ' aaa,b \' '
try:
    if u' spam spam'.startswith((str5, ' Eggs,b Eggs '), -9):
        raise ValueError('bad')
    else:
        observe(('a{0!r:>3}{{'._formatter_parser()).next())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'\x80')).rstrip())
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(float('-inf') + ord('*')): getattr(type(value), name).__get__(value)})().__pos__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str5.find('*', -1), str5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({1L: 0, 1L: [], -8: 1, 1.0: 2, 1: 3, float('-inf'): 4})
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str5.splitlines(), str5)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp6:
        def __del__(self):
            print 'finalising'
            self.__class__.kept.append(self)
            del self.__class__.__del__
    Temp6.kept = []
    Temp6()
    print len(Temp6.kept)
    del Temp6.kept[:]
except Exception as error:
    print 'raised', repr(error)
try:
    print ('\0' < 257)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str5.partition('*'), str5)
    print repr(u' Hello World a')
    observe(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), (str5, [4611686018427387904])))
except Exception as error:
    print 'raised', repr(error)
try:
    for int7, any8 in zip(range(3), (14, 3j)):
        def temp9(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(-2, 3):
                a, b = b, a
                b = 0.5 / row[3 % 3]
                kept.append(c)
            return a, b, kept
        observe(temp9(5 / 4.0, 5 / 4.0))
        break
    else:
        print 116
        import sys
        try:
            raise ValueError
        except Exception:
            print sys.exc_info()[2].tb_lineno, sys.exc_info()[2].tb_lasti, sys.exc_info()[0].__name__[:3]
            observe(str5.istitle(), str5)
            raise
        print sys.exc_info()[0] is None
        sys.exc_clear()
except Exception as error:
    print 'raised', repr(error)
try:
    dict3 = dict3
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str5.partition('\n'), str5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict3.popitem(), dict3)
except Exception as error:
    print 'raised', repr(error)
try:
    for int10, any11 in enumerate(xrange(3)):
        if int10 > 4: break
        print repr(any11)
        for int12 in range(3):
            print repr(dict3)
        observe((bytearray(b'ab')).partition(' '))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str5, str5, str5))
except Exception as error:
    print 'raised', repr(error)
