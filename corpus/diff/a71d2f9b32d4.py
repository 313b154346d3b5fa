from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1:
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 1
    def __index__(self):
        print 186
        return 2
    __int__ = __float__ = __index__
indexer2 = Class1()
str3 = 'a b  c'
class Mortal4(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return -1
    def __del__(self):
        print 'del', self.tag
        pass
bytearray5 = bytearray(b'Hello World')
class Class6:
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 0
    def __enter__(self):
        bytearray5[1:-1:2] = 'X'
        return list([(' b,aaa a1_ ' * 2), {u'a': 'a b  c', 8: [], 'a b  c': 1, 32767: 2, float('-inf'): 3, 'ab': 4}, ([any8 for any8 in {1: 2}.viewitems()] is 5j)])
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 195
        return 'ab'
manager7 = Class6()
try:
    import sys
    def temp9():
        print 'first'
        try:
            print 'try'
        finally:
            print 'finally'
        for item in 'ab':
            print item
        print 'last'
    def temp10(frame, event, argument, lines=[]):
        if frame.f_code is temp9.func_code:
            lines.append(event)
            if len(lines) == 2 + True:
                frame.f_lineno += -2
            return temp10
    sys.settrace(temp10)
    try:
        temp9()
    finally:
        sys.settrace(None)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((frozenset([1, 2, 3]) - set([0, ord('a')]))).symmetric_difference({1: 'a', 'ab': [], 32767: 1, 'ab': 2, -2: 3, (): 4}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((StopIteration(())).__init__({str(int11): int11 for int11 in [1, 2, 3] if int11}.viewitems()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr("a1_" 'ab')
    print repr(((-7195 - 6) << 127))
    class Temp12(object): pass
    class Temp13(Temp12): pass
    class Temp14(object):
        pass
    class Temp15(object):
        __abstractmethods__ = frozenset('ab')
    family16 = (Temp12, Temp13, Temp14, Temp15)
    family16[4 % 4].__bases__ = (family16[0L % 4],)
    print [[base.__name__ for base in getattr(item, '__mro__', item.__bases__)] for item in family16]
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=('a', '', 6L): getattr(type(value), name).__get__(value)})().__lt__((float('-inf'), 257, 2.2250738585072014e-308)))
except Exception as error:
    print 'raised', repr(error)
try:
    bytearray17 = bytearray(b'abcdef')
    memoryview(bytearray17)[0:1] = 'ab'
    print repr(bytearray17)
except Exception as error:
    print 'raised', repr(error)
str18 = 'a b  c'
try:
    print repr({'a': 'ab', 'b': 7.5, 1: 2147483648})
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%1s' % ({Mortal4(9): 9223372036854775808, ' Eggs,ab 12 ': ({1, 2, 3} ^ frozenset())},))
except Exception as error:
    print 'raised', repr(error)
try:
    iterator19 = iter(str3.partition('*'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('\x0b\x1c').isalpha())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Class', (object,), {'a': (-9223372036854775807)}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(KeyError())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'Hello World').lstrip('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(complex(cmp(255, 2147483647), complex(0.0, 1.0)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(ord('Z'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str18, bytearray5, str18))
except Exception as error:
    print 'raised', repr(error)
