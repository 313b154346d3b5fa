from __future__ import division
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
    def __hash__(self): return 0
    def __cmp__(self, other): return 1
    def __eq__(self, other):
        raise AttributeError(2147483647)
        return ('aaa' > 'Hello World')
    def __lt__(self, other):
        print 'in', 135
        return (1 is not None)
    pass
keyed_thing2, keyed_thing3 = Class1(), Class1()
int4 = 017
dict5 = {1: -18L, u'': 9223372036854775807}
class Class6(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 0
    a = b = (2 ** 192 - 2 ** 64)
    def method(self, *tuple8):
        pass
        return tuple8
    __private = 'ab'
    method = classmethod(lambda cls, *arguments: (cls.__name__, arguments))
holder7 = Class6()
try:
    print '{a!s:*<.0s}'.format(a=int4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe('a' in dir())
except Exception as error:
    print 'raised', repr(error)
try:
    dict5 = dict5.copy()
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        class Temp9(object):
            def __enter__(self): return 'Hello World'
            def __exit__(self, kind, value, traceback):
                print 'exit', kind is None
                return ((1, 2)[9223372036854775807] > (-3 ** 99))
        with Temp9():
            print repr([['''spam'''], (1, 'a'), 9223372036854775808] * 1)
    except (KeyError, KeyError) as error:
        print 'raised', repr(error)
    else:
        raise RuntimeError
        observe((UnicodeTranslateError((u'aba1_' + repr((-3 ** 99))), 1, (2 ** 64), b'why')).object)
    finally:
        str10 = '\0'
        observe(('Eggs').decode())
    observe((frozenset('ab')).copy())
    observe((4L).__rdivmod__(5))
except Exception as error:
    print 'raised', repr(error)
try:
    print (9223372036854775808 % (((2 ** 192 - 2 ** 64) % 2) or 1L))
except Exception as error:
    print 'raised', repr(error)
try:
    print (1, 2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(set((int(False), 017, int4)))
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    if not u'\uffff':
        observe((bytearray(b'a b  c')).split('\0', 'a b  c'))
    else:
        print repr(((-0.0 * 11925800000000000015008) + pow(long(''), 64, (5 or 1))))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp11(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            c >>= (c + 300)
            a /= b
            del c
        return a, b, kept
    observe(temp11(4 + 1000, 1 / 4.0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(chr(127))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int4.__or__(int4), int4)
    observe(({hashable12 for hashable12 in {1, 2, 3}}).__len__())
    if ('ab' in ','):
        observe(reversed(bytearray([0, 128])))
        [][-1]
    else:
        temp13 = 0
        while 1:
            temp13 += 1
            if temp13 > 2: break
            continue
            observe((('' + 'ab')).__getattribute__('__class__'))
        print (hash(1L) < -5)
except Exception as error:
    print 'raised', repr(error)
class Class14(object):
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    a = b = 12
    def __getattr__(self, name):
        print 'get', name
        if name[:2] == '__' or name == 'next':
            raise AttributeError(name)
        pass
        return (divmod((2 ** 127), -4294967296)[1:0:-1] > u'\xe9')
    def __getattr__(self, name):
        print 'get', name
        if name[:2] == '__' or name == 'next':
            raise AttributeError(name)
        print 'in', 104
        return int4
    def __getattr__(self, name):
        print 'get', name
        if name[:2] == '__' or name == 'next':
            raise AttributeError(name)
        print 'in', 118
        return (complex(6.80e-19, 2.5) and (int4 % 7))
    def method(self, *tuple16):
        dict5[keyed_thing2] = [r'\nHello World', 'a', 'a']
        return tuple16
holder15 = Class14()
try:
    print repr((dict5, int4, int4))
except Exception as error:
    print 'raised', repr(error)
