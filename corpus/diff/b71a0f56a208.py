"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 0
    def __index__(self):
        print 'in', 122
        return 3
    __int__ = __float__ = __index__
indexer2 = Class1()
class ClassError3(KeyError):
    def __delitem__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 130
list4 = ['a', -9223372036854775809, 9007199254740993]
import operator
str5 = '%Eggs'
class Class6(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __eq__(self, other):
        print 'in', 182
        return isinstance(indexer2, dict)
    def __lt__(self, other):
        del list4[::2]
        return True
    pass
keyed_thing7, keyed_thing8 = Class6(), Class6()
import imp
try:
    try:
        print list(iter('{a!s:.4s}'.format(a=None)))
        {}[32767]
    finally:
        try:
            print format(0.49999999999999994, '6.6%')
            raise ZeroDivisionError()
        except Exception:
            print 178
            observe(float('-nan'))
except Exception as error:
    print 'raised', repr(error)
try:
    temp9 = {'len': len, 'g': 'builtin', 'repr': repr, 'NameError': NameError}
    temp10 = {'__builtins__': temp9, 'builtins': temp9, 'h': 0}
    temp10['names'] = temp10
    exec '%s' % "for turn in 0, 1, 2, 3, 4:\n  try: print len('ab'), repr(g), repr(h)\n  except NameError: print 'missing'\n  if turn == 1: builtins['len'] = repr\n  if turn == 2: g = 9\n  if turn == 3: names.pop('len', 0)" in temp10
    temp10.clear()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(operator.index(0b101))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print (9223372036854775808 << 15), 'a'
    finally:
        observe(operator.ne(keyed_thing7, (-9223372036854775807 - 1)))
        raise KeyError, hash(-2147483648)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(5e-324)
    dict11 = {'a b  c': 1, True: 0}
    observe(dict11.popitem(), dict11)
except Exception as error:
    print 'raised', repr(error)
try:
    print format((-2 + 2.5j), '\x20.5F')
    try:
        int12 = 0
        raise ValueError('bad')
    except Exception:
        print 125
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({u'a': 1, 1L: 'ab'}).items())
    print list((int13 for int13 in (1, 2)))
    observe((str5.decode('latin-1', 'replace')).replace('ab', u''))
except Exception as error:
    print 'raised', repr(error)
try:
    del list4[-1:2]
    print repr(list4)
    import _weakref
    class Temp14:
        a = map(repr, {8, str5})
    temp15 = Temp14()
    weakref16 = _weakref.ref(temp15, lambda reference: observe('first', reference()))
    temp17 = _weakref.proxy(temp15, lambda reference: observe('second', keyed_thing7))
    print weakref16() is temp15, repr(temp17.a), _weakref.getweakrefcount(temp15), weakref16 == _weakref.ref(temp15)
    del temp15
    print weakref16()
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({1.0: bytearray(b''), -1: -6})
except Exception as error:
    print 'raised', repr(error)
tuple18 = (u' aaa a1_', 1, u'\n')
try:
    observe(list4.__getitem__(slice(2)), list4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(imp.load_module('errno', '', 'errno', list4))
except Exception as error:
    print 'raised', repr(error)
try:
    exec compile('a /= 2; print a, a / 4', 'text', 'exec', 0x2000) in {'a': ((-9223372036854775807 - 1) >> 7)}
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str5.title(), str5)
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
