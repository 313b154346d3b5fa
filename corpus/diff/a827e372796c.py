"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def unary1(value, list2=[]):
    "It remembers."
    list2.append(len(list2))
    def nullary3():
        return value, list2[-2:], 0
    return nullary3()
str4 = 'ab'
long5 = (2 ** 192 - 2 ** 64)
bytearray6 = bytearray(b'ab')
dict7 = {(1, 'a'): 'ab', 8: u''}
list8 = [5, (-9223372036854775807 - 1), 1]
import _collections
deque9 = _collections.deque([], 1)
try:
    list8[1] = tuple([1073741823, ''])
    print repr(bytearray6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((object()).__reduce__()[1][1:])
except Exception as error:
    print 'raised', repr(error)
try:
    int10 = 257
except Exception as error:
    print 'raised', repr(error)
try:
    observe(intern(b'aaa'))
except Exception as error:
    print 'raised', repr(error)
try:
    print (-5.33 - 1e22)
    def nullary11():
        observe(bytearray6.lower(), bytearray6)
        assert (14 > (96473999 - 257) == 1e22) or False or 1, long5
        if (unichr(97 * 7) in '\'') and -7:
            int12 = (str4).rindex(' ')
        else:
            print repr([True])
        return 127
    print repr(nullary11())
    observe(bytearray6.find('*'), bytearray6)
    temp13 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp14 = {'__builtins__': temp13, 'builtins': temp13, 'h': 0}
    temp14['names'] = temp14
    exec 'def f():\n global g, h\n %s\nf()' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names[1] = 1\n  if turn == 2: g = 5\n  if turn == 3: builtins['g'] = 2" in temp14
    temp14.clear()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_collections.deque(['Z', 16, 'a b  c'], 1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(UnicodeError(((), 469, 1e16)))
except Exception as error:
    print 'raised', repr(error)
try:
    str15 = str4
except Exception as error:
    print 'raised', repr(error)
class Class16(str):
    def __and__(self, other):
        pass
        return ({-0j, 'ab'} != {'a b  c', 1e308j})
    __rand__ = __and__
str17 = Class16(b'a1_\\')
try:
    print repr((dict7, str17, dict7))
except Exception as error:
    print 'raised', repr(error)
