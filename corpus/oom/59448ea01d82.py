# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
float1 = 0.49999999999999994
try:
    print 0
except Exception as error:
    print 'raised', repr(error)
try:
    for int3, any4 in zip(range(3), 'a b  c'):
        try:
            print repr(len([255, 4, 3, 32767]))
        finally:
            print repr(int3)
    else:
        print float1, 1
except Exception as error:
    print 'raised', repr(error)
unicode14 = u' Eggs \x20'
try:
    observe(float1.__abs__(), float1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'\uac01aaa').strip())
except Exception as error:
    print 'raised', repr(error)
list19 = []
try:
    try:
        try:
            print 107
        finally:
            print 186
        raise ValueError('bad')
    except Exception:
        print repr('ab%')
    class Temp15(object):
        a = 8
        def m(self): return 'base'
    class Temp16(Temp15):
        def __init__(self): self.b = 1
    class Temp17(Exception):
        a = b = -0
        def m(self): return 'other'
    def temp18(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(True)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    each.b += 1
                    observe(each.m())
                except AttributeError:
                    print 'missing',
            if turn == 1:
                thing.__dict__ = {'b': 0}
            if turn == 2:
                Kind.b = (lambda *args: len(args))
        print
    temp18(Temp15, Temp16, Temp17)
    observe(IndentationError((2 ** 127)))
    observe(list19.__imul__(0), list19)
except Exception as error:
    print 'raised', repr(error)
try:
    list19[1] *= True
    print repr(unicode14)
    observe(unicode14.replace('*', ' '), unicode14)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp20(any21):
        list22 = [any21]
        def nullary23():
            temp25 = 0.6
            temp25 **= True
            print repr(temp25)
            return any21, list22
        any21 = (sum([1, 2, 3]) ** 2)
        return nullary23
    nullary24 = temp20(',')
    print repr(nullary24()), len(nullary24.func_closure), nullary24.func_code.co_freevars
    print repr((lambda (a, b), c=u'Eggsa': (c, b, a))(('', '')))
except Exception as error:
    print 'raised', repr(error)
