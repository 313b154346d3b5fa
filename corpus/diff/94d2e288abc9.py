"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(list):
    tag = 0
    __getitem__ = lambda self, key: [402][key]
    tag = 'a'
    tag = -1
list2 = Class1([[-6], ('a', 'a'), 'Z'])
frozenset3 = frozenset(['a', 8, -2])
int4 = 4611686018427387904
class Class5:
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return 1
    a = b = (10 ** 308)
    def __getattr__(self, name):
        print 'get', name
        if name[:2] == '__' or name == 'next':
            raise AttributeError(name)
        pass
        return -9223372036854775807
    c = -8
holder6 = Class5()
set7 = set([u' ', 5, 0])
import math
try:
    observe(classmethod((lambda any8: (any8, (-2, -1)[:1]))))
    int4 = (int4 >> 30)
    observe(math.sin((int4 < set7)))
    [any9, (any10, any11)] = 2, iter((1, 2))
    any9, any10, any11 = any11, any9, any10
    any9, any10 = any10, any9
    print repr((any9, any10, any11))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((iter(xrange(3))).__length_hint__())
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%#s' % (None,))
except Exception as error:
    print 'raised', repr(error)
def nullary12():
    return 11
    def yielder13():
        for int14 in range(3):
            try:
                print repr((yield int14))
                print (10 ** 30)
                break
            finally:
                print 133
    print repr(list(yielder13()))
    observe(math.isnan(0.01))
    return ''
try:
    print repr(str(holder6))
    temp15 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp16 = {'__builtins__': temp15, 'builtins': temp15, 'h': 0}
    temp16['names'] = temp16
    exec 'def f():\n global g, h\n %s\nf()' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names.pop('h', 0)\n  if turn == 2: h = [turn]\n  if turn == 3: g = 5" in temp16
    temp16.clear()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(getattr(holder6, 'b', 0))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=SyntaxError(017): getattr(type(value), name).__get__(value)})().__init__())
    iterator17 = ((int18, list2) for int18 in [1, 2, 3] if (u'\x20' not in frozenset(set())) and ''.decode('ascii', 'ignore').encode('ascii', 'ignore'))
    import _json
    class Temp19(object):
        encoding, strict, object_hook, object_pairs_hook = None, 7, None, None
        parse_float, parse_int, parse_constant = (len) or float, (None) or int, repr
    Temp19 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp19: kind.__dict__[name]})())
    print repr(Temp19(b'-0.6E-6'.decode('latin-1'), 0))
    print repr(Temp19(b'6.6', 0))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise ValueError
        print repr({0: 'x', 8: 'y'})
    finally:
        print 178
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(long((cmp('a b  c', int4) + (-3))))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        temp20 = 0
        while 1:
            temp20 += 1
            if temp20 > 2: break
            print repr(int4)
            if (not list2) or ((9.5e6 + (0.5 * 0xffffffffL)) - (0.5 + (10 ** 30))):
                print repr(int4)
            else:
                print 132
        observe(math.log((2 ** 127)))
        raise RuntimeError, -11L
    except Exception:
        print 179
        print (18764000000000000044860 ^ pow(((18446744073709551615 << 64) + (2 ** 127)), 63, -3))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((set7, int4, set7))
except Exception as error:
    print 'raised', repr(error)
