"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 1
    def __ge__(self, other):
        print 'in', 142
        return ' b,12 \x20 '
    def __coerce__(self, other):
        print 'in', 171
        return None
    def __imod__(self, other, *rest):
        pass
        return self
    __int__ = __long__ = __index__ = lambda self: 3
    def __gt__(self, other):
        print 'in', 140
        return (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))((), b=127)
    def __lshift__(self, other):
        pass
        return filter(bool, [(10 ** 30), u'\udc00', (bytearray(b'ab') and slice(1, 2))])
    __rlshift__ = __lshift__
numeric2 = Class1()
list3 = [(-9223372036854775807 - 1), 128, 'a']
import _struct
Struct4 = _struct.Struct(b'<Li')
def yielder5():
    for int6 in range(3):
        try:
            print repr((yield int6))
            print repr(numeric2)
        finally:
            print repr('Eggs' * -1)
            if -7246 == int6:
                break
try:
    import sys
    try:
        1 / 0
    except Exception:
        print sys.exc_info()[2].tb_lineno, sys.exc_info()[2].tb_lasti, sys.exc_info()[0].__name__[:3]
        for int7 in range(2):
            import sys
            def temp8():
                print 'first'
                try:
                    1 / 1
                except Exception:
                    print 'except'
                for item in 'ab':
                    print item
                print 'last'
            def temp9(frame, event, argument, lines=[]):
                if frame.f_code is temp8.func_code:
                    lines.append(event)
                    if len(lines) == 2 + 5:
                        frame.f_lineno += 1
                    return temp9
            sys.settrace(temp9)
            try:
                temp8()
            finally:
                sys.settrace(None)
    print sys.exc_info()[0] is None
    sys.exc_clear()
except Exception as error:
    print 'raised', repr(error)
try:
    observe((yielder5()).throw(UnicodeTranslateError((unichr(-1 * 7)).join('ab'), 1, 1, b'why')))
    observe((bytearray(b'ab')).__init__())
except Exception as error:
    print 'raised', repr(error)
try:
    if -2 <= 4611686018427387904:
        observe((BytesWarning(18446744073709551615)).__init__((list3 + list3)))
    else:
        print 110
except Exception as error:
    print 'raised', repr(error)
try:
    dict10 = {-7039: 'a', ' aaa,b b ': [], 'a': 1, 1: 2, True: 3, 0: 4}
    try:
        for int11, any12 in enumerate(iter(u'\xdfb')):
            if int11 > 4: break
            print repr(any12)
            temp13 = (1, 2)
            del temp13
            print 'temp13' in dir()
        raise AttributeError
    finally:
        print 'at', 8
    observe(Struct4.pack(32, 127), Struct4)
    print 7j, None
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_struct.calcsize(b'9?'))
    class Temp14(object):
        a = 9
        def m(self): return 'base'
    class Temp15(Temp14):
        def __init__(self): self.b = 5
    class Temp16(dict):
        a = b = 'a'
        def m(self): return 'other'
    def temp17(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(1)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    each.a = turn
                    observe(each.m)
                except AttributeError:
                    print 'missing',
            if turn == 1:
                Base.a = 4294967295
            if turn == 2:
                thing.__dict__[u'a'] = list.pop
        print
    temp17(Temp14, Temp15, Temp16)
    observe(((4 is not None)).__ror__((u'e\u0301\ufeff' >= '\x20')))
    observe(list3.insert(2, ('<%.2r>' % (432,))), list3)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp18(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            c %= row[6 % 3]
            a, b = b, row[2 % 3]
            if 1 > c:
                kept.append((c + 300) % 3)
        return a, b, kept
    observe(temp18(6 + 1000, 18446744073709551615))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    def temp19(frame, event, argument):
        if frame.f_code.co_name != 'observe':
            print event[:4], frame.f_lineno,
            return temp19
    sys.settrace(temp19)
    try:
        (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(*[((7 / -3) << 127)])
    finally:
        sys.settrace(None)
    print
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=vars(type('Class', (), {'a': 1})): getattr(type(value), name).__get__(value)})().__getitem__(0))
    print 0.1
    observe((property()).__getattribute__('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({'a': -6.93, 1: [], 1: 1, -5: 2, 'a': 3, True: 4}).__len__())
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        iterator20 = iter(u'\xa0aaa')
    finally:
        del list3[::-1]
        print repr(())
        print repr((2 - 256))
except Exception as error:
    print 'raised', repr(error)
try:
    import _weakref
    import gc
    class Temp21(object):
        pass
    temp22 = Temp21()
    weakref23 = _weakref.ref(temp22, lambda reference: observe('collected'))
    temp22.link = (temp22, temp22.__dict__, [temp22], lambda a=temp22: a, (a for a in [temp22]))[1]
    temp22.other = (~4611686018427387904)
    del temp22
    gc.collect()
    print weakref23()
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
