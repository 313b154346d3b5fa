"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1:
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 0
    def __len__(self):
        print 'in', 143
        return 3
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 125
        return [-0, 7, 1, 127][key] if isinstance(key, (int, long)) else 1
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    def __delitem__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 111
    def __delslice__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 197
container2 = Class1()
import datetime as datetime_module
date3, time4 = datetime_module.date(2144, 12, 14), datetime_module.time(0, 0)
datetime5, timedelta6 = datetime_module.datetime(1938, 12, 31, 23, 59, 59, 999999), datetime_module.timedelta(1 % 400, 3, 9)
class Class7:
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 8
    def __cmp__(self, other): return 0
    def __enter__(self):
        pass
        return set([0, 8, 16])
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        container2[:] = '12b'
        return set('abc')
manager8 = Class7()
def varied9(a, b=True, *tuple10, **dict11):
    raise KeyError, (9007199254740993 ** 1)
    observe(dict11.iterkeys(), dict11)
    return a, b, tuple10, sorted(dict11.items())
unicode12 = u' ab \uac01'
list13 = ['spam\xe9', '\xc3\xa9']
import _ast
try:
    for int14, any15 in enumerate([container2, manager8]):
        if int14 > 4: break
        print repr(any15)
        print 147
        print long('4')
except Exception as error:
    print 'raised', repr(error)
try:
    with manager8 as any16:
        observe((((3.6 - 0j) / 2)).__int__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(varied9((container2 or list13), c=1, **{'c': 2}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((-9).bit_length())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((vars(type('Class', (), {'a': 1}))).has_key('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(container2)
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    try:
        [][1]
    except Exception:
        print sys.exc_info()[2].tb_lineno, sys.exc_info()[2].tb_lasti, sys.exc_info()[0].__name__[:3]
        if (frozenset() <= 'ab') or ((u'a').capitalize() + str(0)):
            try:
                dict17 = {'a': ' aaa,b , ', 'b': 'a', 1: 'a'}
                observe(_ast.Tuple((257,)))
            finally:
                print round(-2.59, -1), list13
        else:
            raise
            print repr(chr(98))
    print sys.exc_info()[0] is None
    sys.exc_clear()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(time4.strftime(''), time4)
except Exception as error:
    print 'raised', repr(error)
try:
    print isinstance(4611686018427387904, (int, long))
except Exception as error:
    print 'raised', repr(error)
try:
    dict18 = {hashable19: ((u'ab' + '') + ('%u' % 2147483648)) for hashable19 in 'abc'}
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_ast.BitOr())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('Z')
except Exception as error:
    print 'raised', repr(error)
try:
    if not None:
        for int20 in range(0):
            print repr(unicode12)
            try:
                observe((UserWarning(2147483647)).__init__())
                print 'at', 7
            except (TypeError, StopIteration) as error:
                print 'raised', repr(error)
            else:
                print repr(unicode12)
            finally:
                raise KeyError, (True, 0xffffffffL), None
    else:
        1 / 0
        print repr(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), [u'\u2028\u01c5', ['ab', 'ab']], {'c': (2 ** 53 + 1L)}))
    observe(unicode12.isdecimal(), unicode12)
    observe(StopIteration())
    temp21 = container2
    temp21 ^= 256
    print repr(temp21)
except Exception as error:
    print 'raised', repr(error)
raise SystemExit(0)
