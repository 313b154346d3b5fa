"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set1 = set('abc')
dict2 = {0: 'x', 8: 'y'}
class Mortal3:
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 1
    def __del__(self):
        print 'del', self.tag
        raise ValueError(self.tag)
import _ast
class Mortal4(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __del__(self):
        print 'del', self.tag
        pass
dict5 = {0: 9.5e5, 1L: [], 15: 1, 1073741824: 2, (1, 'a'): 3, -2: 4}
import cStringIO
StringI6, StringO7 = cStringIO.StringIO(b'X'), cStringIO.StringIO()
try:
    observe((1.9).__ge__(4294967296))
except Exception as error:
    print 'raised', repr(error)
import itertools
try:
    print repr(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), (8, 'ab'), {'c': False}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(eval('a', {}, {unicode((10 ** 30)): frozenset([1, 1]), 0: (13117000000000000064028 | (2 ** 127))}))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'aaa\ud800')
    print repr('-\n')
    for int8 in range(0):
        observe((set1).add((+int8)))
        continue
    try:
        print 9.223372036854775807e18, 0
    finally:
        print 199
except Exception as error:
    print 'raised', repr(error)
set9 = set(range(9))
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('%-#4.8s' % (dict5,)))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder10():
        for int11 in range(3):
            try:
                print repr((yield int11))
                continue
                observe((u'spam').count('a'))
            finally:
                yield [int12 | 1073741823 for int12 in (hash((1, 'a')), int11, ((int11 // 7) ^ -7190)) if int12 <= int11]
    print repr(list(yielder10()))
    observe(StringO7.writelines((str(int13) for int13 in range(7))), StringO7)
    list14 = [(item * -7570 % 173, item)[0 % 2] for item in range(74)] + range(0, 96) + range(89, 0, -1)
    list14.sort(key=lambda item: item // 2)
    print hash(tuple(list14))
    print repr('{} {!r}'.format([int15 * 257 for int15 in bytearray(b'ab') if int15 < (256 ^ -9223372036854775807)], list14))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(017)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.AST(True, 9223372036854775808))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict5, dict5, set9))
except Exception as error:
    print 'raised', repr(error)
