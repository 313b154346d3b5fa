from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import gc
list1 = range(26)
class Class2(set):
    tag = 'a'
    __hash__ = lambda self: 8
set3 = Class2([446, u'a12', 4, 5, -4.35, "X" 'a'])
import _struct
Struct4 = _struct.Struct(b'!Ii')
class Class5(object):
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __iter__(self):
        self.left = 1
        return self
    def next(self):
        print 'in', 126
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return {98011945: -2, 0x7f: [], -7885: 1, -1: 2, 90385321: 3, 1: 4}
    pass
walker6 = Class5().__iter__()
def yielder7():
    print repr(list1)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=0xffffffffL: getattr(type(value), name).__get__(value)})().__rmul__(long('')))
    yield (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(*(1, []), **dict(k='ab'))
    observe((memoryview(b'abcdef')).__repr__()[:5])
set8 = set(())
try:
    print repr((lambda a: sorted(locals().items()))(0.1, b=((abs(0.5) ** 1.0) <= (1, 2)[:])))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=buffer(`[3, 1, 2]`): getattr(type(value), name).__get__(value)})().__setitem__(-1, divmod(1.0, -3)))
except Exception as error:
    print 'raised', repr(error)
try:
    print (1.9 + 9007199254740992.0)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_struct.pack_into(b'=b', bytearray([0, 128])[::-2] * 4, 0, (((-2 >> 15) if 'a' else (-2147483648)) - 255)))
except Exception as error:
    print 'raised', repr(error)
try:
    if 16 >= 2:
        observe(set8.union('{a!s:^9.6s}'.format(a=None), xrange(9223372036854775805, 9223372036854775807)), set8)
    else:
        del list1[:]
        print repr(list1)
except Exception as error:
    print 'raised', repr(error)
try:
    if (str(list1) in ('a b  c' + '*')):
        print repr(96648506)
    else:
        print 192
except Exception as error:
    print 'raised', repr(error)
try:
    observe(len(locals()) > 0)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{:<\x20}'.format((6 // 3))
except Exception as error:
    print 'raised', repr(error)
try:
    print False
except Exception as error:
    print 'raised', repr(error)
try:
    if not '''a1_''':
        print 149
    elif (not xrange(3)):
        list1.append(None)
        print repr(list1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(object())
except Exception as error:
    print 'raised', repr(error)
try:
    list9 = [(item * 3 % 157, item)[8 % 2] for item in range(70)] + range(3, 97) + range(89, 0, -1)
    list9.sort((lambda a, b: cmp(repr(a), repr(b))))
    print hash(tuple(list9))
except Exception as error:
    print 'raised', repr(error)
try:
    list10 = zip(list1, list1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set3, set3, list1))
except Exception as error:
    print 'raised', repr(error)
