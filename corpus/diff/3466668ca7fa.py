from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def yielder1():
    observe(({'a': 0, 'b': -0, 1: ()}.copy()).pop(0, ('\xff' and frozenset('ab'))))
    yield dict({'a': 9, 8: 'a b  c'}.iteritems()).items()
    yield 32767
    print 111
tuple2 = (1.0, 'a', 0)
long3 = (2 ** 192 - 2 ** 64)
set4 = set(['b', 9, ()])
try:
    assert not -9223372036854775809 or 1, 'a b  c'
except Exception as error:
    print 'raised', repr(error)
try:
    for int5, any6 in zip(range(3), (2L, 'ab', 1)):
        observe(long3.__abs__(), long3)
    else:
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=long3: getattr(type(value), name).__get__(value)})().__rmul__((~1)))
        {}[u'a']
except Exception as error:
    print 'raised', repr(error)
try:
    observe(zip(bytearray(b'ab')))
    for int7, any8 in zip(range(3), []):
        print repr(tuple2)
    else:
        print (bin((~7))).endswith(' ')
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=({1, 2, 3} - set4): getattr(type(value), name).__get__(value)})().__rsub__(set()))
    observe(list())
except Exception as error:
    print 'raised', repr(error)
int9 = 8
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(({}.copy() and int9), **{'b': 'a', 'c': ' a,X \x80 '}))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(431)
    print repr('')
    if False:
        print 'at', 7
    elif isinstance(tuple2, dict):
        print repr(93325966)
    observe(set4.copy(), set4)
except Exception as error:
    print 'raised', repr(error)
try:
    for int10, any11 in zip(range(3), tuple2):
        continue
    else:
        print 'at', 0
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise ValueError('bad')
    except (OverflowError, TypeError), error:
        print type(error).__name__[:3], len(error.args)
        temp12 = 3
        while temp12:
            temp12 -= 1
            print 139
            for int13 in range(0):
                print repr(format((long3 + 9), '>8'))
        else:
            iterator14 = iter('a b  c')
        observe(reversed(tuple2))
    except:
        any15 = [19, 6, 4, -9223372036854775807]
except Exception as error:
    print 'raised', repr(error)
try:
    observe((5.3e7).is_integer())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(2147483648)
except Exception as error:
    print 'raised', repr(error)
try:
    class Old16:
        def __repr__(self): return '<thing 4>'
        def __hash__(self): return -1
        def __cmp__(self, other): return 1
        def __int__(self):
            pass
            return 1
        __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old16(): getattr(type(value), name).__get__(value)})().__truediv__(Old16()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old16(): getattr(type(value), name).__get__(value)})().__str__())
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old16(): getattr(type(value), name).__get__(value)})().__getslice__(0L, 1))
    observe(set([1.0, (long3 & 8)]))
    dict17 = {16: [any18 for any18 in bytearray(3 * 2)], u'Hello Worldspam': 0.1}
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int9.__long__(), int9)
except Exception as error:
    print 'raised', repr(error)
try:
    generator19 = yielder1()
    print repr(next(generator19, 0))
    print repr(next(generator19, 0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((tuple2, set4, int9))
except Exception as error:
    print 'raised', repr(error)
