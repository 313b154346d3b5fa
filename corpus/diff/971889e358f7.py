"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {0: 'x', 8: 'y'}
long2 = -10L
int3 = 15
def binary4(any5, any6):
    temp7 = 3
    while temp7:
        temp7 -= 1
        try:
            return int3
        finally:
            observe(dict1.popitem(), dict1)
    else:
        for int8 in range(3):
            temp9 = -7182
            temp9 **= 0
            print repr(temp9)
    return cmp(any5, any6)
def nullary10():
    observe(dict1.popitem(), dict1)
    class Old11:
        def __repr__(self): return '<thing 9>'
        def __hash__(self): return 0
        def __cmp__(self, other): return 1
        def __eq__(self, other):
            print 'in', 174
            return 7j
        __float__ = lambda self: 0.5
        def __floordiv__(self, other, *rest):
            print 'in', 116
            return 256
        def __setslice__(self, *arguments):
            print 'store', repr(arguments)
            print 'in', 142
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old11(): getattr(type(value), name).__get__(value)})().__radd__(Old11()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old11(): getattr(type(value), name).__get__(value)})().__le__(Old11()))
    observe(dict1.clear(), dict1)
    return abs((4.68e-14 // 3))
float12 = -4.10
try:
    print repr('\x0b\x1c')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(super(list, ['spamab', u' ', 'a']))
except Exception as error:
    print 'raised', repr(error)
try:
    print 8, '\0'.partition('0')
except Exception as error:
    print 'raised', repr(error)
dict13 = {'a': 1, 'b': -7644, 1: '\n'}
try:
    temp14 = 3
    while temp14:
        temp14 -= 1
        dict1.clear()
        print repr(int3)
    else:
        dict15 = dict13
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise ValueError('bad')
    except StandardError, error:
        print type(error).__name__[:3], len(error.args)
        int3 <<= 0
    except:
        print repr(min([0.0, 1, -7246], '''X'''))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp16(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            a = 0.5 - row[5 % 3]
            if 0.5 == a:
                kept.append(c + 0)
            b /= 6
        return a, b, kept
    observe(temp16(-0, 65535))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict1, -0.0, int3))
except Exception as error:
    print 'raised', repr(error)
