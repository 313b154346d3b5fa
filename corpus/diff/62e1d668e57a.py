"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
frozenset1 = frozenset([0, 8, 16])
def unary2(any3):
    temp4 = 3
    while temp4:
        temp4 -= 1
        for int5, any6 in zip(range(3), ''):
            observe(int5.__rmul__(((True | 9223372036854775808) // (pow(9223372036854775808, 1) or 1L))), int5)
            break
        else:
            print repr('a b  c')
            try:
                print 154
            finally:
                print 137
    else:
        print repr(r'\nb')
    return any3
class Mortal7(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 0
    def __del__(self):
        print 'del', self.tag
        pass
import itertools
set8 = set(())
import _codecs
import operator
try:
    observe(operator.ge(map(unary2, 'b'), Mortal7(1)))
    observe(bytes(bytearray(b'ab')))
    observe((u'\xbd').__hash__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((buffer((chr(127)).capitalize())).__add__(buffer(b'abcdef')))
except Exception as error:
    print 'raised', repr(error)
def unary9(value, list10=[]):
    "It remembers."
    list10.append(len(list10))
    def nullary11():
        return value, list10[-2:], 65535
    return nullary11()
try:
    observe(set8.difference_update({0: 'x', 8: 'y'}, frozenset([(), 1.0, 1])), set8)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:\x20.1E}{{}}'.format((0.49999999999999994 - (-1.46 - 1e16)))
except Exception as error:
    print 'raised', repr(error)
try:
    for int12, any13 in zip(range(3), [{}, str([next((int14 for int14 in (1, 2)), 'a b  c'), bytearray(b'ab'), ' Eggs,Hello World \' ']), True]):
        if int12 % 2:
            continue
        observe((int).__basicsize__)
    else:
        for int15, any16 in zip(range(3), (1, 9223372036854775807, 1)):
            print 184
        else:
            print pow(0L, 65, 2)
        raise SyntaxError('bad')
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(set8)
    except LookupError as error:
        print 'raised', repr(error)
    else:
        print repr(set8)
        observe(set8.isdisjoint(['', (1, 'a'), -2, 11, 'a', '']), set8)
    finally:
        if False or Mortal7(9):
            print repr(set8)
        else:
            print 135
        set8.add(19044600000000000048338)
        print repr(set8)
    observe(reduce(max, ' 12,spam a '))
    try:
        print repr(set8)
        import itertools
        temp17 = (key for key, items in itertools.groupby(itertools.izip_longest(itertools.izip(), (), fillvalue='a b  c')))
        observe(itertools.ifilter(unary9, (1 / item for item in (1, 2, 0, 3))))
        print list(itertools.islice(itertools.chain.from_iterable(['aabcc', itertools.chain(itertools.izip(), (1 / item for item in (1, 2, 0, 3)))]), 12))
        observe(itertools.ifilterfalse(unary2, xrange(-3, 5, 3)))
        print list(itertools.islice(temp17, 20)), next(temp17, 0)
        raise KeyError(9007199254740993)
    except Exception:
        raise
    observe(operator.__ilshift__(long('1L'), 31))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({0: 'x', 8: 'y'})
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set8, 'a', 'a'))
except Exception as error:
    print 'raised', repr(error)
