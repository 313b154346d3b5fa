"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _struct
Struct1 = _struct.Struct(b'=Ih')
import _collections
defaultdict2 = _collections.defaultdict(None, {1L: 1, 93260042: [], -2: 1, 'a b  c': 2, 9.223372036854775807e18: 3, 1: 4})
tuple3 = (0x7f,)
bytearray4 = bytearray(b'{}')
class Class5:
    def __repr__(self): return '<thing 8>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 1
    def __enter__(self):
        pass
        return (473 << 0)
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        bytearray4[::1] = 'spam-'
        return ((1073741824).conjugate() << 31)
manager6 = Class5()
class Class7:
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 1
    def __eq__(self, other):
        print 'in', 130
        return 65535
    def __lt__(self, other):
        print 'in', 150
        return 0
    pass
keyed_thing8, keyed_thing9 = Class7(), Class7()
try:
    temp10 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp11 = {'__builtins__': temp10, 'builtins': temp10, 'h': 0}
    temp11['names'] = temp11
    exec '%s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names[u'g'] = 0\n  if turn == 2: names[u'g'] = 5\n  if turn == 3: h = [turn]" in temp11
    temp11.clear()
except Exception as error:
    print 'raised', repr(error)
import _random
Random12 = _random.Random(13)
try:
    def varied13(a, b=(), *tuple14, **dict15):
        print 187
        return a, b, tuple14, sorted(dict15.items())
    print repr(varied13(1j, c=1, **{'c': 2}))
except Exception as error:
    print 'raised', repr(error)
def varied16(a, b=5.4, *tuple17, **dict18):
    observe((bytearray4).__eq__('{:{}.{}}'.format(1.0, 7, 6)))
    return []
    return a, b, tuple17, sorted(dict18.items())
try:
    print format(1e308, '\x20.1g')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((-1e16)).__rmod__((4.0 / 1)))
    with manager6 as any19:
        print repr(1073741824)
        def temp20(a, b):
            if a:
                c = any19
            if not (255 * (-9223372036854775807 - 1)):
                del b
            print repr(sorted(locals().items()))
            return a and (b, c)
        print repr(temp20((any19 <= -6), (-6 + 0.5j)))
    observe(bytearray4.splitlines(), bytearray4)
    observe(eval('a', {'a': 1}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(ImportError())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_random.Random(keyed_thing9).random())
except Exception as error:
    print 'raised', repr(error)
try:
    def unary21(any22):
        try:
            print 'at', 9
        finally:
            with manager6, manager6 as any23:
                observe(OverflowError())
                return
        return any22
    print repr(varied16(1))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((len({'a b  c', 'ab'}) | (-6)))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        str24 = '{}spam'
        print 'at', 0
    except (TypeError, KeyError) as error:
        print 'raised', repr(error)
    else:
        print 130
        observe((slice(0)).__repr__())
    finally:
        print 116
        for int25 in range(4):
            print repr(int25)
            for int26, any27 in zip(range(3), {'a': 0, 'b': ' spam,Hello World \' ', 1: 'b'}.iterkeys()):
                int28 = 472
            else:
                observe((None).__hash__() * 0)
                continue
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe(bytearray4.join((str(int29) for int29 in bytearray4)), bytearray4)
        print 'at', 6
        raise ValueError('bad')
    except Exception:
        print 'at', 8
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((tuple3, bytearray4, bytearray4))
except Exception as error:
    print 'raised', repr(error)
