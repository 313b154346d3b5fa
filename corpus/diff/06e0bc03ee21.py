"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import pyexpat
xmlparser1 = pyexpat.ParserCreate()
class Class2(object):
    def __repr__(self): return '<thing 2>'
    def __hash__(self): return -1
    def __cmp__(self, other): return 0
    a = b = 16
    method = classmethod(lambda cls, *arguments: (cls.__name__, arguments))
holder3 = Class2()
dict4 = {1L: u' a Eggs', u'a': [], ' 12,spam a ': 1, 4294967295: 2, -2: 3, 1e308: 4}
class Class5(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 0
    def __cmp__(self, other): return 1
    def __enter__(self):
        dict4[(len([]) - 4)] = holder3
        return [1, 7L, 1]
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        pass
        return (4611686018427387904 is not None)
manager6 = Class5()
try:
    observe(dict4.pop((1, 'a'), u'\U0001f600'), dict4)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(xmlparser1.specified_attributes, xmlparser1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(pyexpat.error())
except Exception as error:
    print 'raised', repr(error)
import math
try:
    observe((((-9223372036854775809 % ((1073741824 * (1 - 2 ** 128)) or 1L)), (10 ** 30))).__le__(((), 11781400000000000077132, -1.41)))
except Exception as error:
    print 'raised', repr(error)
import _collections
deque7 = _collections.deque([-2147483648, 7, 1, 15])
try:
    observe(deque7.__len__(), deque7)
except Exception as error:
    print 'raised', repr(error)
try:
    import itertools
    temp8 = itertools.chain(itertools.islice(itertools.count(9223372036854775806), 3), ' a,Eggs a ')
    observe(itertools.ifilterfalse((lambda value: value < 5), range(9)))
    print list(itertools.islice(temp8, 20)), next(temp8, 0)
    observe(('a.b[0][c]'._formatter_field_name_split()[1]).next())
    def temp9(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            if c >= 0.5:
                kept.append(c % a)
            c = 256 % a
            c = 0.5 >> 256
        return a, b, kept
    observe(temp9(3 / 4.0, 9 / 4.0))
    observe(xrange(-4, 9, -1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=complex('2-5.5j'): getattr(type(value), name).__get__(value)})().__floordiv__(2j))
except Exception as error:
    print 'raised', repr(error)
try:
    with manager6 as any10:
        try:
            print 'at', 2
            import _json
            class Temp11(object):
                encoding, strict, object_hook, object_pairs_hook = u'utf-8', 2, (lambda value: value), None
                parse_float, parse_int, parse_constant = ((lambda value: value)) or float, (None) or int, repr
            Temp11 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp11: kind.__dict__[name]})())
            print repr(Temp11(b'"46"'.decode('latin-1'), 0))
            print repr(Temp11(b'true', 0))
            raise ValueError('bad')
        except Exception:
            list12 = [9007199254740993, 'a', ()]
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp13(object):
        a = 0
        def m(self): return 'base'
    class Temp14(Temp13):
        def __init__(self): self.b = 4
    class Temp15(dict):
        a = b = 'a'
        def m(self): return 'other'
    def temp16(Base, Kind, Other):
        thing = Kind()
        others = [type(Kind)('Kind', (Kind,), {})() for _ in range(True)]
        for turn in range(4):
            for each in [thing] + others + [thing]:
                try:
                    observe(each.m())
                    observe(each.a, each.b)
                except AttributeError:
                    print 'missing',
            if turn == 1:
                Kind.m = (lambda *args: len(args))
            if turn == 2:
                Kind.b = (lambda *args: len(args))
        print
    temp16(Temp13, Temp14, Temp15)
    observe((dict4.copy()).values())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((dict4, dict4, dict4))
except Exception as error:
    print 'raised', repr(error)
