from __future__ import unicode_literals
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
set1 = set([-2, -2, 8.26e-17, 97093976, u'12', 18446744073709551615])
float2 = 1e308
class Class3(tuple):
    tag = ()
    __hash__ = lambda self: 1
    def __unicode__(self, *rest):
        pass
        return 'aaa"'
tuple4 = Class3((0.5, -9.24))
import binascii
list5 = [3, 1, 2]
class Class6(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __enter__(self):
        print 'in', 128
        return u'\U0010ffff'
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        pass
        return ()
manager7 = Class6()
try:
    print (-9.53 * float2)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp8(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            b = row[0 % 3] * b
            c /= b
            c = row[(c * 0.5)]
        return a, b, kept
    observe(temp8(True, 9))
    if ({8: 1, u'a': '\''} > (460 << 30)) or '':
        list5[-1:-1] = [99372025, 5, 4, 1]
        print repr(tuple4)
    else:
        print 103
    try:
        print 183
        print repr(('\n' <= (-2147483648 >> -1)))
    finally:
        print repr(list5)
    print repr([1073741823, 6, 8, 1])
except Exception as error:
    print 'raised', repr(error)
list9 = range(8)
try:
    observe(getattr(__builtins__, 'print')((float(255),)))
    observe((set1).symmetric_difference([0, frozenset('ab')]))
    observe((property(lambda self: 1, lambda self, value: 2, lambda self: 3, ('' + 'a b  c'))).__get__(1, int))
except Exception as error:
    print 'raised', repr(error)
class Class10(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 8
    def __cmp__(self, other): return -1
    def __enter__(self):
        list5[1:1] = [1, 9, 3, 9007199254740993]
        return (256 % 256)
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        list5.sort()
        return list5[-1]
manager11 = Class10()
try:
    observe(object())
except Exception as error:
    print 'raised', repr(error)
class Class12(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = 0.5
    @property
    def c(self):
        print 196
        return 'Hello World'
    @c.setter
    def c(self, value):
        print 'set', repr(value)
holder13 = Class12()
try:
    observe(binascii.a2b_uu(str(bytearray(b'ab'))))
except Exception as error:
    print 'raised', repr(error)
class Class14(object):
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 8
    def __cmp__(self, other): return -1
    a = b = 128
    method = 'ab'
holder15 = Class14()
try:
    observe((SystemExit(2)).__init__())
    observe((u'e\u0301\u0130').startswith('Hello Worlda1_'))
    observe(binascii.unhexlify('a\''))
    temp16 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp17 = {'__builtins__': temp16, 'builtins': temp16, 'h': 0}
    temp17['names'] = temp17
    exec '%s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: h = [turn]\n  if turn == 2: builtins['len'] = repr\n  if turn == 3: builtins['len'] = repr" in temp17
    temp17.clear()
except Exception as error:
    print 'raised', repr(error)
try:
    print 1,
except Exception as error:
    print 'raised', repr(error)
try:
    observe(delattr(type('Class', (), {'a': 1}), 'b'))
    print repr(tuple4)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((manager7 if (u'ab' != u'a') else (1073741823 if False else 32767)) if 0x7f else apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), [u'', u'ab'], {'c': u'\u20ac'})))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list5, list5, set1))
except Exception as error:
    print 'raised', repr(error)
