# py27: collect pools-off tiny
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray1 = bytearray(b'')
import binascii
def binary2(any3, any4):
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=iter((1, 2)): getattr(type(value), name).__get__(value)})().__getattribute__('__module__'))
    if (slice(0, -1, 2) < any4):
        if (0b101 == any3) and 'a':
            return frozenset({1, 2, 3})
    return cmp(any3, any4)
unicode5 = u'Eggs'
try:
    observe(unicode5.rindex('a'), unicode5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray1.extend(iter(u'ab')), bytearray1)
    observe(binascii.b2a_qp('\''))
    for int6 in range(0):
        print repr(slice(-1))
    print repr(65535 + 257)
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder7():
        print repr(unicode5)
        try:
            yield repr(-0.0)
        finally:
            print 162
            any8, any9 = temp10 = {1: 2, 3: 4}
            print repr((any8, any9))
        yield ('%9s' % (489,))
        try:
            print repr(bytearray1)
            raise KeyError('a b  c')
        except Exception:
            print 170
    print repr(binary2(len(frozenset('ab')), zip('ab', ({1, 2, 3}).difference())))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((), '') / 6.9)
except Exception as error:
    print 'raised', repr(error)
str11 = ' b,b 12 '
try:
    print repr(1 + xrange(9223372036854775805, 9223372036854775807))
except Exception as error:
    print 'raised', repr(error)
try:
    for int12, any13 in enumerate(bytearray1):
        if int12 > 4: break
        print repr(any13)
        raise RuntimeError
    import _json
    temp14 = _json.make_encoder(None, lambda value: [type(value).__name__, value][:6], _json.encode_basestring_ascii, None, ':', ',', 0, 3 % 2, 2)
    print repr(temp14(['a', {'ab': (18446744073709551616, (-0.5)), 'a': 'ab-'}], 0))
except Exception as error:
    print 'raised', repr(error)
try:
    for int15, any16 in enumerate({'a': 0, 'b': ' ab,a1_ spam ', 1: True}):
        if int15 > 4: break
        print repr(any16)
        print 'at', 9
except Exception as error:
    print 'raised', repr(error)
try:
    for int17, any18 in enumerate({0: 'x', 8: 'y'}.viewitems()):
        if int17 > 4: break
        print repr(any18)
        if int17 % 2:
            continue
        if not 'a b  c':
            print 'at', 9
except Exception as error:
    print 'raised', repr(error)
class Class19(int):
    tag = -6
    __slots__ = ()
    tag = 0
int20 = Class19(16)
try:
    try:
        int21 = int20
    finally:
        temp22 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
        temp23 = {'__builtins__': temp22, 'builtins': temp22, 'h': 0}
        temp23['names'] = temp23
        exec 'def f():\n global g, h\n %s\nf()' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names.pop('len', 0)\n  if turn == 2: names.pop('h', 0)\n  if turn == 3: builtins.pop('g', 0)" in temp23
        temp23.clear()
except Exception as error:
    print 'raised', repr(error)
import zipimport
int24 = -2
try:
    observe(chr(128))
except Exception as error:
    print 'raised', repr(error)
raise SystemExit
