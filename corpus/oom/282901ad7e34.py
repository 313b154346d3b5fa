# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
def yielder1():
    for int2, any3 in zip(range(3), [9, 6, 6, (-9223372036854775807 - 1)][-1:]):
        class Temp4:
            a = 4
            def m(self): return 'base'
        class Temp5(Temp4):
            def __init__(self): self.b = 6
        class Temp6(dict):
            a = b = 6.73e-12
            def m(self): return 'other'
        def temp7(Base, Kind, Other):
            thing = Kind()
            others = [type(Kind)('Kind', (Kind,), {})() for _ in range(2)]
            for turn in range(4):
                for each in [thing] + others + [thing]:
                    try:
                        observe(each.m())
                        observe(each.m())
                    except AttributeError:
                        print 'missing',
                if turn == 1:
                    thing.m = (lambda *args: len(args))
                if turn == 2:
                    thing.__dict__.update(dict.fromkeys('qrstuvwxyz'))
            print
        temp7(Temp4, Temp5, Temp6)
        continue
    else:
        print 116
    observe(tuple())
    yield ('a' and -2147483648)
    print repr(u'spam')
    yield xrange(7)
complex8 = (-3 + 4.5j)
import itertools
import _csv
import _ast
iterator9 = iter([4294967296, 0.1, -6])
try:
    observe(('0'.join(['a', 'b'])).isdigit())
    import _json
    class Temp10(object):
        encoding, strict, object_hook, object_pairs_hook = None, 2, repr, None
        parse_float, parse_int, parse_constant = (None) or float, (repr) or int, repr
    Temp10 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp10: kind.__dict__[name]})())
    print repr(Temp10(b'"a6"'.decode('latin-1'), 0))
    print repr(Temp10(b'{"\\ud83d" :[12345678901234567890], "a":{"":"",}'.decode('latin-1'), 0))
    observe(_csv.get_dialect(('a1_aaa').lstrip()))
    observe(isinstance((-1, ()), str))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr([3, 1, 2])
    str11 = 'Eggs%'
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({u'ab': 9223372036854775807, True: -6}).fromkeys(()))
    observe((_csv.Dialect(None)).escapechar)
    observe(bool(x=((2147483648 / 3L) | 2147483647)))
except Exception as error:
    print 'raised', repr(error)
try:
    str12 = 'spam'
    try:
        observe(str12.rindex(' '), str12)
        raise KeyError
    finally:
        int13 = -2
        import sys
        observe(sys.stdin.read(), sys.stdin.name, sys.stdout.mode, sys.stdout.closed)
except Exception as error:
    print 'raised', repr(error)
try:
    for int14, any15 in zip(range(3), list({'a': 'a', True: [], 0: 1, "b" 'Hello World': 2, -1: 3, 1: 4}.items())):
        print repr(int14)
    else:
        raise IOError, next((any16 for any16 in xrange(3)), set(()))
except Exception as error:
    print 'raised', repr(error)
try:
    temp17 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp18 = {'__builtins__': temp17, 'builtins': temp17, 'h': 0}
    temp18['names'] = temp18
    exec '%s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: names['__builtins__'] = {}\n  if turn == 2: names['len'] = repr\n  if turn == 3: names.update({}.fromkeys('qrstuvwxyz'))" in temp18
    temp18.clear()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.Name())
except Exception as error:
    print 'raised', repr(error)
import _struct
Struct19 = _struct.Struct(b'<Il')
try:
    print repr(((), True, 'a') // (2147483648 + (-447)))
    print 0.1
except Exception as error:
    print 'raised', repr(error)
try:
    observe((AssertionError('a')).__new__(list))
    print repr({hashable20: (((9223372036854775808).bit_length() + -5) if (('' * 2)).isdigit() else ((2 >> 32) & 1073741823)) for hashable20 in ['a', 8]})
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((0, -4, 256))
except Exception as error:
    print 'raised', repr(error)
