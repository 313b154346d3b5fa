# py27: each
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
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 0
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = -6
    __private = 2147483647
    @property
    def c(self):
        print 'in', 130
        return '-'
    @c.setter
    def c(self, value):
        print 'set', repr(value)
    __private = 0
holder2 = Class1()
class Class3(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 1
    def __cmp__(self, other): return -1
    def __call__(self, *tuple4, **dict5):
        print repr(dict5)
        return tuple4, sorted(dict5)
caller6 = Class3()
int7 = -7934
import binascii
import cStringIO
StringI8, StringO9 = cStringIO.StringIO(b'-Eggs'), cStringIO.StringIO()
int10 = 19
try:
    int11 = -7236
except Exception as error:
    print 'raised', repr(error)
str12 = '\r\n\t'
try:
    observe(binascii.rlecode_hqx('a1_-'))
    for int13 in range(1):
        for int14 in range(3):
            try:
                print 'at', 7
            finally:
                print '{0[a]!r:>9}'.format({'a': int10})
                break
            int7 /= -4294967296
        for int15, any16 in enumerate({'a': 1, 'b': 0, 1: ' '}):
            if int15 > 4: break
            print repr(any16)
            try:
                print 155
                print
            except Exception as error:
                print 'raised', repr(error)
            else:
                print 175
                print (not any16)
            finally:
                print 150
            int13 %= 2
    observe(str12.rindex(' ', -1, -2), str12)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(hasattr(int10, 'a'))
except Exception as error:
    print 'raised', repr(error)
try:
    exec compile('from sys import maxint as b', 'text', 'exec') in {'a': (1, 9, '')}
    print repr(eval(' (a, -6)', {}, {'a': (u'').upper()}))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int17 in range(3):
            print 'at', 4
            observe(({'a': 1073741824, 'b': 2147483647, 1: 1}.viewkeys()).__ne__(format(-0j, '\x20.0F')))
        observe(StringI8.reset(), StringI8)
    except Exception as error:
        print 'raised', repr(error)
    else:
        print repr(int10)
    finally:
        if True or ['a', 0, 1]:
            temp18 = 0
            while 1:
                temp18 += 1
                if temp18 > 2: break
                observe(int7.__rxor__(int10), int7)
                continue
        else:
            print repr(holder2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((lambda a, *b: b).__get__(1)).im_func)
except Exception as error:
    print 'raised', repr(error)
try:
    print [((1 - 2 ** 128) | (2 ** 53 + 1L)), '\0aaa', (1, 2)],
    for int19, any20 in enumerate('Hello WorldHello World'):
        if int19 > 4: break
        print repr(any20)
        print '{:14.0%}{{}}'.format(len([any20, any20]))
        if True:
            break
    observe(str12.__new__(list), str12)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str12.expandtabs(), str12)
    temp21 = 3
    while temp21:
        temp21 -= 1
        any22 = (-6 ** 0)
    else:
        observe(type('Own', (), {'__getattribute__': lambda self, name, value={1, 2, 3}: getattr(type(value), name).__get__(value)})().__le__({1, 2, 3}))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int7, int7, 4))
except Exception as error:
    print 'raised', repr(error)
