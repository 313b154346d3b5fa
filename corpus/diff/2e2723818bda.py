from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Mortal1(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 1
    def __del__(self):
        print 'del', self.tag
        pass
int2 = 433
iterator3 = iter(['\0', ',Hello World'])
import _ast
import binascii
try:
    for int4 in range(0):
        break
        raise ValueError('bad')
    iterator5 = {}.iteritems()
    if ({'\x20a', (-0.1)} <= set(frozenset('ab'))):
        print 119
    else:
        def varied6(a, b=1, *tuple7, **dict8):
            print repr(dict8)
            return a, b, tuple7, sorted(dict8.items())
        print repr(varied6(int2))
        raise ValueError('bad')
except Exception as error:
    print 'raised', repr(error)
frozenset9 = frozenset([97198878, -5, 'a', 1.0, 4.72e-18, 8])
try:
    observe(frozenset9.intersection(), frozenset9)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(KeyboardInterrupt())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bin(12))
except Exception as error:
    print 'raised', repr(error)
try:
    print (Mortal1(7), len(u''))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp10(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            del c
            if (c * 0.5) != a:
                kept.append((c + 300) - row[1 % 3])
            b = 1 / 0.5
        return a, b, kept
    observe(temp10(4 / 4.0, 'a'))
    def temp11(any12):
        list13 = [3.0e8]
        def nullary14():
            observe((BaseException()).__setattr__('a', any12))
            if ({'a', (1, 'a')} != ({1, 2, 3} ^ frozenset('ab'))) or any12:
                print 'at', 7
            return any12, list13
        any12 = {hashable16 for hashable16 in {'a': u' ', 'b': 'a b  c', 1: 1}}
        return nullary14
    nullary15 = temp11({1, 2, 3})
    print repr(nullary15()), len(nullary15.func_closure), nullary15.func_code.co_freevars
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({(): -2, (1, 'a'): [], 7L: 1, -6: 2, -1: 3, u'Hello World\n': 4})
except Exception as error:
    print 'raised', repr(error)
try:
    print list(iter([1, 2]))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int2, int2, int2))
except Exception as error:
    print 'raised', repr(error)
