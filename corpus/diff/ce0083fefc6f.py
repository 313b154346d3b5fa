from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict1 = {}
class Class2(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 0
    def __cmp__(self, other): return -1
    def __eq__(self, other):
        raise KeyError((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1))
        return False
    def __lt__(self, other):
        pass
        return (['a b  c', 'Z'] <= range(3))
    def __hash__(self):
        dict1[1.0] = str(bytearray(b''))
        return 2
keyed_thing3, keyed_thing4 = Class2(), Class2()
dict5 = {2147483647: 0, 0: [], 4: 1, (1, 'a'): 2, 9007199254740993: 3, 14: 4}
float6 = -0.31
def nullary7():
    print repr((cmp('', u'') if (keyed_thing3 < '') else 128) / [2147483648, 0, 1, -0])
    if not u'a1_':
        print 'at', 7
    else:
        observe(dict1.keys(), dict1)
    return keyed_thing3
try:
    dict1.pop(0.49999999999999994, 0)
    print repr(dict5)
except Exception as error:
    print 'raised', repr(error)
try:
    temp8 = 0
    while 1:
        temp8 += 1
        if temp8 > 2: break
        observe((MemoryError(8)).__new__(int))
        continue
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder9():
        for int10 in range(3):
            try:
                print repr((yield int10))
                print repr(int10)
            finally:
                print repr(int10)
                observe(NotImplementedError())
    print repr(nullary7())
    for int11, any12 in enumerate({1, 2, 3}):
        if int11 > 4: break
        print repr(any12)
        if (65535 > 2 > 32767):
            break
        def nullary13():
            def nullary14():
                print ('{}\'' not in {'a': 'a', 'b': -2, 1: 1}.viewkeys())
                print repr(repr(int11))
                observe(dict5.iterkeys(), dict5)
                return int11
            print repr(nullary7())
            return 'a1_'
        print repr(list(yielder9()))
    any15, any16 = temp17 = iter((1, 2))
    print repr((any15, any16))
except Exception as error:
    print 'raised', repr(error)
unicode18 = u'\U0010ffff'
try:
    print format(-0j, '\x20.5G')
    observe(((5.7 * 32767)).__radd__(2.5))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(keyed_thing3)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((KeyboardInterrupt(u'aaaHello World')).__init__(iter({1, 2})))
except Exception as error:
    print 'raised', repr(error)
class Class19(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return -1
    def __len__(self):
        print 'in', 136
        return 2
    def __getitem__(self, key):
        print 'item', repr(key)
        dict1[keyed_thing3] = keyed_thing3
        return [0, 7, 0, 017][key] if isinstance(key, (int, long)) else (426 & (repr(1.1)).rindex(' '))
    def __setslice__(self, *arguments):
        print 'store', repr(arguments)
        dict1.update(dict.fromkeys(range(86)))
    def __setslice__(self, *arguments):
        print 'store', repr(arguments)
        dict1[4294967295] = intern(b'ab')
container20 = Class19()
try:
    observe(({1: 2}.viewitems()).__ge__({0: 'x', 8: 'y'}.viewitems()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=dict([(1, 2)]).viewitems(): getattr(type(value), name).__get__(value)})().__lt__(dict1.viewitems()))
    try:
        print 160
        print repr(True)
    finally:
        print format(2, '<2')
    observe(((2 * '\0')).rindex('ab'))
    try:
        print {'a': 461, 'b': 'spamHello World', 1: u'b\0'}
        [][False]
    finally:
        temp21 = 3
        while temp21:
            temp21 -= 1
            print repr(unicode18)
            print repr((10 ** 30))
        else:
            print 134
            observe(property())
except Exception as error:
    print 'raised', repr(error)
try:
    print list((any22 for any22 in [[True], ('a', 'a'), (1 - 2 ** 128)]))
    observe(dict5.fromkeys(['a', 11619400000000000071455]), dict5)
    class Temp23(object):
        a = 3
        def m(self): return 'base'
    class Temp24(Temp23):
        def __init__(self): self.b = 6
    class Temp25(object):
        a = b = 1
        def m(self): return 'other'
    def temp26(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(2)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.m())
                    observe(each.a, each.b)
                except AttributeError:
                    print 'missing',
            if turn == 1:
                thing.__class__ = Other
            if turn == 2:
                del thing.b
        print
    temp26(Temp23, Temp24, Temp25)
    observe(basestring())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('a b  c', dict1, dict1))
except Exception as error:
    print 'raised', repr(error)
