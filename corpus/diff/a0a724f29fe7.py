from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def varied1(a, b=True, *tuple2, **dict3):
    print repr(r'\na')
    return a, b, tuple2, sorted(dict3.items())
class Class4(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 1
    def __eq__(self, other):
        if not {'a': 9, 'b': '', 1: 'a b  c'}:
            return (((divmod((2 ** 53 + 1L), 1) * 1) + (1, 2)) + ('Eggsspam',))
        return (not (9 // 3L))
    def __lt__(self, other):
        pass
        return (['', 'a b  c'] is not None)
    def __hash__(self):
        print 'in', 112
        return True
keyed_thing5, keyed_thing6 = Class4(), Class4()
iterator7 = iter([-7883, 3, 6, 4294967295])
class Class8(int):
    def __str__(self, *rest):
        print 'in', 149
        return '\r\n'
    __getslice__ = lambda self, low, high: (low, high)
    def __format__(self, *rest):
        pass
        return r'\n12'
int9 = Class8(-2147483648)
import _io
BufferedRandom10 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b'ab'), 4)
import operator
try:
    temp11 = 0
    while 1:
        temp11 += 1
        if temp11 > 2: break
        dict12 = {}
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.setslice([-7451, 7, 4, -6], 4, 1, '\xe9'))
    print ('<%-\x208.8r>' % ((3 or (pow((10 ** 308), 1, 3) / (((-3 ** 99) & True) or 1L))),))
    try:
        print 'at', 0
        try:
            int9 = 453
        finally:
            observe(BufferedRandom10.isatty(), BufferedRandom10)
            raise ValueError([(u'%s%r' % (u'X', '-')), int9, {(-9223372036854775807 - 1): 65535, (): {hashable13 for hashable13 in 'abc'}}])
    finally:
        print repr(' a1_,spam - ')
except Exception as error:
    print 'raised', repr(error)
try:
    print 2.5
except Exception as error:
    print 'raised', repr(error)
import array as array_module
array14 = array_module.array(b'u', u'a\u20ac')
try:
    observe(((~int(False))).__or__((cmp(frozenset(), u'') - int9)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.__irshift__(('\t').rindex('ab'), 5))
except Exception as error:
    print 'raised', repr(error)
try:
    temp15 = SyntaxError('bad')
    temp15.lineno = 0
    print repr(temp15.args), repr(temp15.message), repr(getattr(temp15, 'start', 0)), len(temp15.__dict__)
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    observe(sys.stdin.xreadlines(), sys.stdin.name, sys.stdout.mode, sys.stdout.closed)
except Exception as error:
    print 'raised', repr(error)
try:
    if ((2 ** 53 + 1L) <= (1 - 2 ** 128)) or bytearray(b'ab'):
        print 191
    else:
        print 1e23
        [][-1]
except Exception as error:
    print 'raised', repr(error)
try:
    if (int9 is {1, 2, 3}):
        print (2 ** 53 + 1L)
        [][1]
    else:
        for int16 in range(0):
            if int16 % 2:
                continue
            break
        print repr((u'' + u'12\u2028'))
except Exception as error:
    print 'raised', repr(error)
try:
    any17 = [{'a': 4294967295, 'b': (), 1: (1 - 2 ** 128)}, [['a'], ('a b  c', 6), 4294967295]]
except Exception as error:
    print 'raised', repr(error)
try:
    print False
    observe(int9.conjugate(), int9)
except Exception as error:
    print 'raised', repr(error)
try:
    temp18 = u'12'
    del temp18
    print 'temp18' in dir()
    print (1e23 * 1.0)
    observe(((lambda: 0)).__code__)
    try:
        observe(array14.__delslice__(-9223372036854775808, False), array14)
    except Exception as error:
        print 'raised', repr(error)
    else:
        iterator19 = iterator7
    finally:
        try:
            try:
                print 100
            finally:
                raise ValueError('bad')
        except Exception as error:
            print 'raised', repr(error)
        else:
            print repr(int9)
        finally:
            print 171
except Exception as error:
    print 'raised', repr(error)
try:
    int9 <<= 9
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int9, '\x20', int9))
except Exception as error:
    print 'raised', repr(error)
