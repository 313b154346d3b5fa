"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str1 = '\r\n-'
int2 = 92161732
def unary3(value, list4=[]):
    "It remembers."
    list4.append(len(list4))
    def nullary5():
        return value, list4[-2:], 417
    return nullary5()
class Class6(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __iter__(self):
        self.left = 5
        return self
    def next(self):
        print 'in', 138
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return frozenset(str1)
    __len__ = lambda self: 4
walker7 = Class6().__iter__()
import _bisect
try:
    observe(_bisect.insort_right(['a', 8, (10 ** 308)], 0, 5))
except Exception as error:
    print 'raised', repr(error)
try:
    iterator8 = {0: 1073741824, 8: 1}.iterkeys()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_bisect.insort_right([-2147483648, 0, 4, 6], tuple([]), 3, 20))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((BaseException.args).__get__(1, int))
except Exception as error:
    print 'raised', repr(error)
try:
    temp9 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp10 = {'__builtins__': temp9, 'builtins': temp9, 'h': 0}
    temp10['names'] = temp10
    exec 'class C:\n %s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: builtins['len'] = repr\n  if turn == 2: names['len'] = repr\n  if turn == 3: builtins.pop('g', 0)" in temp10
    temp10.clear()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((lambda a: lambda: a)(False).func_closure[0]).__cmp__((lambda a: lambda: a)((6.1 - 5j)).func_closure[0]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(complex('(6+2j)'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int2.bit_length(), int2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(super(bool, True))
except Exception as error:
    print 'raised', repr(error)
try:
    if not -8.70:
        try:
            print 107
        finally:
            print 3.1
        observe((buffer(bytearray(b'ab'), 4)).__str__())
    else:
        if (~0x7f) > 2147483647:
            list11 = [1, -1, 0]
            try:
                1 / 0
            finally:
                print repr(int2)
        else:
            any12, any13 = temp14 = iter((1, 2))
            print repr((any12, any13))
        raise ValueError(65536)
    int2 //= 3L
    class Temp15(object): pass
    class Temp16(Temp15): pass
    class Temp17(object):
        pass
    class Temp18(object):
        __abstractmethods__ = frozenset('ab')
    family19 = (Temp15, Temp16, Temp17, Temp18)
    del family19[9 % 4].__bases__
    print [[base.__name__ for base in getattr(item, '__mro__', item.__bases__)] for item in family19]
except Exception as error:
    print 'raised', repr(error)
try:
    observe((UnicodeEncodeError(4294967296)).object)
except Exception as error:
    print 'raised', repr(error)
try:
    for int20, any21 in zip(range(3), ((int22, int2) for int22 in [1, 2, 3] if not [])):
        for int23, any24 in zip(range(3), dict({'a': 'ab', 'b': 2147483647, 1: 1}.copy(), a=any21).viewitems()):
            if (any24, walker7):
                continue
        else:
            print repr(unary3(any21))
            continue
    else:
        observe(_bisect.insort([], next({}.iteritems(), (2147483648 or (1, 2))), 0, 5))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        int2 //= 0
    finally:
        print 169
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int2, int2, str1))
except Exception as error:
    print 'raised', repr(error)
