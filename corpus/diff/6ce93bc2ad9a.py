from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def yielder1():
    observe(input())
    yield dict({(1, 'a'): 5.5, 0b101: [], u'a': 1, 1073741824: 2, 0xffffffffL: 3, 'Hello World-': 4}, a=int(' -14 '))
    observe(unichr(0x10ffff + 1))
    return
unicode2 = u'\u013012'
class Class3:
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return -1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __iter__(self):
        self.left = True
        return self
    def next(self):
        pass
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return 0
    pass
walker4 = Class3().__iter__()
int5 = 4
import itertools
str6 = '12aaa'
try:
    print repr(str6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(hasattr((0.1e6 / (6 or 1)), u'a'))
except Exception as error:
    print 'raised', repr(error)
def unary7(any8):
    print 'at', 9
    return any8
try:
    print repr((True, 'a'))
    observe((unicode2).__gt__(('%.3s' % ((0, (-9223372036854775807 - 1)),))))
    print ('<%.5r>' % ((1, 2),))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str6.center(6, 'Z'), str6)
except Exception as error:
    print 'raised', repr(error)
try:
    for int9, any10 in enumerate({'': (2 ** 192 - 2 ** 64), 17: [], '*': 1, '\n': 2, -1: 3, 8: 4}):
        if int9 > 4: break
        print repr(any10)
        print repr(int5)
        temp11 = 0
        while 1:
            temp11 += 1
            if temp11 > 2: break
            print repr(str6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({'a': -4, 'b': r'\nspam', 1: 'ab'}.viewitems()).__le__(enumerate([2147483648, 5, 0, 65535])))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int5.__hex__(), int5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(int5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(iter(hex(int5)), (str6).isspace()))
except Exception as error:
    print 'raised', repr(error)
try:
    if not 0xffffffffL:
        if (int5 > (2L * str6)):
            print repr(int5)
        else:
            raise ValueError
            print '{:*<+}{{}}'.format(hash(1L))
    else:
        dict12 = {0: 'x', 8: 'y'}
except Exception as error:
    print 'raised', repr(error)
try:
    temp13 = 3
    while temp13:
        temp13 -= 1
        if int5 < int5:
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=Exception(0.1): getattr(type(value), name).__get__(value)})().__init__())
            break
        else:
            if (([3, 1, 2], {hashable14: bytearray(b'ab') for hashable14 in [0, 8, 16]}) == str6):
                iterator15 = iter([['*'], ('''ab''', 1), 'a'])
                print repr(str6)
            else:
                observe(basestring())
                break
            observe(int5.__sub__(10), int5)
        continue
    else:
        observe(itertools.imap(None, ['''spam''', 7.80e-17, 'a1_\x20'], bytearray(0 * 3)))
        {}['-']
    observe(itertools.izip_longest(yielder1(), [3, 1, 2], fillvalue=walker4))
    print repr({(int5 & 1073741824): (() + (1, 2)), 456: unary7(-6)})
except Exception as error:
    print 'raised', repr(error)
list16 = [256, 5, 9, 6]
raise SystemExit
