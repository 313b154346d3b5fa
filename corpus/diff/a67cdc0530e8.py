from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import itertools
import _io
BytesIO1, StringIO2 = _io.BytesIO(b'\'\r\n'), _io.StringIO(u'')
list3 = [485, 6, 0b101]
import operator
list4 = [' Hello World,Eggs a1_ ', 'a', 1]
dict5 = {16: 'a', 'ab': 0}
class Class6(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 0
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __len__(self):
        pass
        return 1
    def __getitem__(self, key):
        print 'item', repr(key)
        list3.append(len({hashable8 for hashable8 in 'abc'}))
        return [][key] if isinstance(key, (int, long)) else '{a!s:^}'.format(a=((1, 2), 'a b  c')[::3])
    def __setitem__(self, *arguments):
        print 'store', repr(arguments)
        pass
    def __setslice__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 193
    def __unicode__(self, *rest):
        del list3[2147483648:-1]
        return None
container7 = Class6()
try:
    for int9, any10 in zip(range(3), ()):
        continue
        dict11 = dict5
    else:
        for int12 in range(2):
            print repr(list3)
            continue
        raise [1, (), 255]
except Exception as error:
    print 'raised', repr(error)
try:
    temp13 = 0
    while 1:
        temp13 += 1
        if temp13 > 2: break
        del container7[::-9223372036854775807]
        print repr(list4)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u' 12 \uac01')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({0: 'x', 8: 'y'})
except Exception as error:
    print 'raised', repr(error)
try:
    if (container7 < (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(4611686018427387904, 'a', u'ab', 'ab')):
        print
        print 'at', 9
    else:
        print False
except Exception as error:
    print 'raised', repr(error)
try:
    dict14 = {'a': -9223372036854775809, 'b': 16, 1: 16}
    observe(coerce((017 <= dict5), 1e308))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((vars(dict)['fromkeys']).__repr__())
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp15(object):
        def __del__(self):
            print 'finalising'
            self.__class__.kept.append(self)
            del self.__class__.__del__
    Temp15.kept = []
    Temp15()
    print len(Temp15.kept)
    del Temp15.kept[:]
    observe((`(('' + 'a b  c')).swapcase()`).ljust(0, 'Z'))
    temp16 = {'a': xrange(9223372036854775805, 9223372036854775807)}
    exec 'def f(): return 1\nb = f()' in temp16
    print repr(temp16.get('b')), len(temp16)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict5.keys(), dict5)
    print 9L
    observe(({1, 2, 3}).issubset([(1, 'a'), u'a']))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((frozenset('ab')).symmetric_difference([8, (), True]))
    try:
        raise UnicodeEncodeError(b'ascii', u'', 9223372036854775807, 1, b'why')
    finally:
        print repr(478)
except Exception as error:
    print 'raised', repr(error)
try:
    for int17, any18 in enumerate(('<%r>' % ((9007199254740993 >> 15),))):
        if int17 > 4: break
        print repr(any18)
        observe(type('Own', (), {'__getattribute__': lambda self, name, value={1: 2}.viewitems(): getattr(type(value), name).__get__(value)})().__eq__(enumerate(([9, u'', 0] + [3, 1, 2]))))
    print len({1, 2, 3}), {'a': u'ab', 'b': 0.49999999999999994, 1: 'a'}
    observe(BytesIO1.__new__(int), BytesIO1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(dict5.get(-1))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        if False:
            print repr((len([-1, 1, 2, 422]) / -1))
        elif (-2147483648 <= u'') or set():
            print 194
        raise AttributeError, (bytearray(b'ab')).translate(bytearray(range(256))[::-1], 'Z')
    except Exception:
        print 'at', 4
except Exception as error:
    print 'raised', repr(error)
try:
    any19 = ''
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list4, (), list3))
except Exception as error:
    print 'raised', repr(error)
