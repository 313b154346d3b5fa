# py27: pools-off
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray1 = bytearray(b' 12,a1_ ab ')
class Class2(dict):
    tag = 8
    tag = '12'
    tag = 1
    __missing__ = lambda self, key: tag
dict3 = Class2({16: 'a', (): 'a'})
import _functools
int4 = 017
try:
    temp5 = 0
    while 1:
        temp5 += 1
        if temp5 > 2: break
        observe(_functools.reduce(max, [5e-324], ('\x0b\x1ca').format({0: 'x', 8: 'y'}, unichr(98 * 7), a=bytearray1)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((property()).deleter((lambda any6: (any6, int4))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(ArithmeticError())
    observe(UserWarning())
    for int7 in range(1):
        print 192
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(int4)
except Exception as error:
    print 'raised', repr(error)
try:
    for int8, any9 in zip(range(3), [int10 | int4 for int10 in (65535, int4, (-3 ** 99)) if int10 == (int4 + 4294967296)]):
        observe(getattr(__builtins__, 'print')(u'a'))
        continue
    else:
        temp11 = 3
        while temp11:
            temp11 -= 1
            if (((u'ab').swapcase() + ('a b  c' * 1)) >= 'a b  c') and [int12 + (~int4) for int12 in [int4, (2 ^ 2)] if int12 == int4]:
                break
        else:
            temp13 = 1
            temp13 **= 1
            print repr(temp13)
        print repr(next(iter([1, 2]), ()))
except Exception as error:
    print 'raised', repr(error)
try:
    print (abs(0.5) ** 5e-324)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray1.remove(98), bytearray1)
except Exception as error:
    print 'raised', repr(error)
try:
    for int14 in range(0):
        print
except Exception as error:
    print 'raised', repr(error)
try:
    def temp15(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            b += 256
            c = row[3 % 3] * (c + 300)
            c //= b
        return a, b, kept
    observe(temp15(65536, 0b101))
    if not dict(dict3, a=''):
        raise ValueError('bad')
    else:
        print 114
        for int16, any17 in enumerate(((int18, int4) for int18 in [127, 2] if chr(98))):
            if int16 > 4: break
            print repr(any17)
            temp19 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
            temp20 = {'__builtins__': temp19, 'builtins': temp19, 'h': 0}
            temp20['names'] = temp20
            exec '%s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names[u'g'] = 4\n  if turn == 2: h = [turn]\n  if turn == 3: h = [turn]" in temp20
            temp20.clear()
            continue
    observe(bytearray1.translate(bytearray(range(256))[::-1], (bytearray(b'ab') + bytearray1)), bytearray1)
    print repr(str('aaa'))
except Exception as error:
    print 'raised', repr(error)
class Class21(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 8
    def __cmp__(self, other): return -1
    def __index__(self):
        bytearray1[False:-2] = ','
        return 4
    __int__ = __float__ = __index__
indexer22 = Class21()
try:
    observe(bytearray1.rjust(20, '\n'), bytearray1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_functools.reduce((lambda a, b: cmp(repr(a), repr(b))), iter('Hello World'), 9007199254740993))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 'at', 4
        try:
            print 174
            raise OverflowError
        except Exception:
            print repr(dict3)
    finally:
        print repr(int4)
except Exception as error:
    print 'raised', repr(error)
class Class23(int):
    tag = 0b101
    tag = 1
    __contains__ = lambda self, item: ((u'' in 'ab') ^ bool(tag) > 0)
    tag = 'a'
int24 = Class23(12)
try:
    observe(([any25 for any25 in ('a', r'\nb', 'a b  c')]).remove((-9223372036854775807 - 1)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((bytearray1, bytearray1, bytearray1))
except Exception as error:
    print 'raised', repr(error)
