"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray1 = bytearray(b'X')
import unicodedata
class Class2:
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return 0
    def __cmp__(self, other): return -1
    def __enter__(self):
        print 'in', 190
        return {hashable4 for hashable4 in [1, 2, 3]}
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        pass
        return (1,)
manager3 = Class2()
list5 = ['a']
import _functools
try:
    try:
        try:
            raise ValueError('bad')
            observe(getattr((-0 + 3.5j), 'real'))
        except StandardError as error:
            print 'raised', repr(error)
        else:
            [][1]
            observe(xrange(3))
        finally:
            print repr(0)
            observe(bytearray1.capitalize(), bytearray1)
        exec 'def f(a):\n exec %r\n return sorted(locals())\nprint f(a)' % 'global g\ng = b = a' in {'a': '12'}
    finally:
        observe(({0: 'x', 8: 'y'}).setdefault(8))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray1.split(), bytearray1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray1.startswith(format(3.2, '_^.6e'), 1, 0), bytearray1)
except Exception as error:
    print 'raised', repr(error)
dict6 = dict.fromkeys(range(17), 1)
try:
    def nullary7():
        with manager3, manager3 as any8:
            print 114
        temp9 = 0
        while 1:
            temp9 += 1
            if temp9 > 2: break
            print repr(list5)
            observe((UnicodeDecodeError(b'ascii', b'\r\n\x20', 1, -1, b'why')).reason)
        return next({1: 2}.itervalues(), ' ab,aaa Hello World ')
    print repr(nullary7())
    print '{a!s:>}'.format(a=dict6)
    observe(bytearray1.center(1, 'a'), bytearray1)
    observe((unicodedata.ucd_3_2_0).numeric(u'a'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(min('', (5e-324, (lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(b=u'', a=-2, c=list5))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(format(list5))
    observe(callable(-3))
    observe(list5.count('a'), list5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicodedata.combining(u'7'))
    for int10 in range(2):
        try:
            if not (r'\nX' + '12'):
                continue
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=frozenset('ab'): getattr(type(value), name).__get__(value)})().__rxor__({1, 2, 3}))
            raise ValueError('bad')
        except Exception:
            print 144
    print list5
    class Temp11(object):
        __slots__ = ('a', 'b')
    temp12 = Temp11()
    temp12.a = -7404
    print repr(temp12.a), hasattr(temp12, 'b'), hasattr(temp12, '__dict__'), sorted(vars(Temp11))
    del temp12.a
    print getattr(temp12, u'a', 0)
except Exception as error:
    print 'raised', repr(error)
class Class13(object):
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    def __enter__(self):
        dict6[0] = ((2 ** 1024) | 9223372036854775808)
        return int(False)
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        list5.append(divmod(1e22, -4294967296)[False])
        return [7, 2, 4, 0]
manager14 = Class13()
try:
    print repr(15)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(dict6)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{0[a]!r:>9}'.format({'a': len({0: 'x', 8: 'y'})})
    try:
        temp15 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
        temp16 = {'__builtins__': temp15, 'builtins': temp15, 'h': 0}
        temp16['names'] = temp16
        exec 'def f():\n global g, h\n %s\nf()' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: builtins.update({}.fromkeys('qrstuvwxyz'))\n  if turn == 2: builtins['len'] = repr\n  if turn == 3: names.pop('g', 0)" in temp16
        temp16.clear()
        [][False]
    except Exception:
        any17, any18 = temp19 = (manager3, 453)
        print repr((any17, any18))
    observe(_functools.reduce((lambda a, b: (b, a)), ' X,a b ', (-4.57 * 3)))
except Exception as error:
    print 'raised', repr(error)
try:
    iterator20 = enumerate('ab')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicodedata.east_asian_width(u'\U0001d7d8'))
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp21(object):
        encoding, strict, object_hook, object_pairs_hook = 'latin-1', 2, len, None
        parse_float, parse_int, parse_constant = (len) or float, (None) or int, repr
    Temp21 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp21: kind.__dict__[name]})())
    print repr(Temp21(b'{"8":\n""}', 0))
    print repr(Temp21(b'{\n"\xc3\xa99" :null, "a2":"\\u00e9\\\\"}'.decode('latin-1'), 0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict6, bytearray1, list5))
except Exception as error:
    print 'raised', repr(error)
