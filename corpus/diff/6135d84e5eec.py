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
int1 = 0x7f
dict2 = {'a': u'\u01c5', 'b': 1, 1: 0}
def nullary3():
    print ('%\x206s' % ([int4 + int1 for int4 in xrange(3) if int4 <> 4294967295],))
    class Temp5(object):
        a = 5
        def m(self): return 'base'
    class Temp6(Temp5):
        def __init__(self): self.b = 3
    class Temp7(dict):
        a = b = ''
        def m(self): return 'other'
    def temp8(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(2L)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    each.a = turn
                    observe(each.m())
                except AttributeError:
                    print 'missing',
            if turn == 1:
                Base.m = Other()
            if turn == 2:
                Base.m = Other()
        print
    temp8(Temp5, Temp6, Temp7)
    observe(dict2.has_key(9007199254740993), dict2)
    observe(dict2.keys(), dict2)
    return None
class Class9(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 8
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = 'a'
    def __getattr__(self, name):
        print 'get', name
        if name[:2] == '__' or name == 'next':
            raise AttributeError(name)
        dict2[0xffffffffL] = {1: 4, 1: [], True: 1, 8: 2, 16: 3, '''b''': 4}
        return 1
    class Class11:
        def __repr__(self): return '<thing 1>'
        def __hash__(self): return 1
        def __cmp__(self, other): return 0
        def __get__(self, instance, owner):
            print 'in', 129
            return instance is None, (pow(long(int1), 1) / ((((-3 ** 99) & 18446744073709551615) ^ (-(2 ** 192 - 2 ** 64))) or 1L))
        __set__ = __delete__ = lambda self, *arguments: observe(arguments[1:])
    b = Class11()
    def __getattr__(self, name):
        print 'get', name
        if name[:2] == '__' or name == 'next':
            raise AttributeError(name)
        print 'in', 160
        return slice(1, 2)
    method = 'a'
holder10 = Class9()
class Class12:
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 0
    def __enter__(self):
        print 'in', 183
        return 0
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        pass
        return sorted(map((lambda value: len(repr(value))), (int14 for int14 in (1, 2))))
manager13 = Class12()
set15 = set('abc')
try:
    observe(int1.__nonzero__(), int1)
except Exception as error:
    print 'raised', repr(error)
float16 = 1.0
try:
    observe(dict2.__le__({(1, 'a'): (), 0: [], 1: 1, 0: 2, 1: 3, 1: 4}), dict2)
except Exception as error:
    print 'raised', repr(error)
try:
    exec 'for a in %r: ' % ('',) + 'a.b.c.d.e.f.g.h.i;' * 20 in {}
except Exception as error:
    print 'raised', repr(error)
try:
    with manager13 as any17:
        print 'at', 9
except Exception as error:
    print 'raised', repr(error)
try:
    str18 = '0'
except Exception as error:
    print 'raised', repr(error)
set19 = set([0, 8, 16])
try:
    print repr(((1, 2) + (('', 1, 'ab') + 'a b  c'.partition('\0')[-1:0:1])) * 1)
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    def temp20(frame, event, argument):
        if frame.f_code.co_name != 'observe':
            print event[:4], frame.f_lineno,
            return temp20
    sys.settrace(temp20)
    try:
        nullary3()
    finally:
        sys.settrace(None)
    print
    print repr((int1 << 32))
    set15 ^= set15
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int1, set19, int1))
except Exception as error:
    print 'raised', repr(error)
