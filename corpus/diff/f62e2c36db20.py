"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import operator
set1 = set([4611686018427387904, (-9223372036854775807 - 1), (10 ** 30), (1, 'a'), u'\ufb01', -9.72])
import _io
BufferedRandom2 = _io.BufferedRandom(_io.BytesIO(b'one\ntwo\r\n' + b'aaa\x20'), 4)
def varied3(a, b=0, *tuple4, **dict5):
    print repr(tuple4)
    return a, b, tuple4, sorted(dict5.items())
long6 = 18172500000000000051554
try:
    print dict({-2: 2.5, 'a': 1e16}, a=(-9223372036854775807, u'\uac01'))
except Exception as error:
    print 'raised', repr(error)
try:
    print
except Exception as error:
    print 'raised', repr(error)
try:
    temp7 = -7991
    del temp7
    print 'temp7' in dir()
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(lambda a, b=1: a).__get__({hashable8: 'a' for hashable8 in frozenset('ab')}): getattr(type(value), name).__get__(value)})().__repr__()[:5])
except Exception as error:
    print 'raised', repr(error)
try:
    list9 = [3, 1, 2]
    observe(set1.__iand__((frozenset('ab') & frozenset('ab'))), set1)
    print repr(0.5)
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    class Temp10(object):
        def write(self, text):
            sys.stdout.write('|' + repr(text)[1:].replace('Error', ''))
    sys.stderr = Temp10()
    try:
        temp11 = IndexError(xrange(3)[2])
        sys.excepthook(type(temp11), temp11, None)
    finally:
        sys.stderr = sys.__stderr__
    print
except Exception as error:
    print 'raised', repr(error)
try:
    print '{0[a]!r:>9}'.format({'a': [[1], (-6, True), '']})
except Exception as error:
    print 'raised', repr(error)
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((frozenset('ab')).__sub__({hashable12 for hashable12 in [9223372036854775807, (frozenset('ab') & frozenset())]}))
    observe(_io.IncrementalNewlineDecoder((len({True, u'\u20ac'}) // ((4 * 9) or 1)), translate=3, errors='replace'))
    observe(DeprecationWarning())
    for int13 in range(3):
        observe(BufferedRandom2.write(bytearray(b'')), BufferedRandom2)
        continue
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int14 in range(1):
            try:
                break
            finally:
                print repr(int14)
                dict15 = {hashable16: '{0[0]}{1.real}'.format([None], int14) for hashable16 in (frozenset('ab') ^ frozenset('ab'))}
        print repr(cmp('\x20spam', ''))
    finally:
        print repr(set1)
        try:
            print 170
            observe(_io.StringIO())
        finally:
            [][0]
            observe((super(int, 1)).__init__())
except Exception as error:
    print 'raised', repr(error)
str17 = 'a b  c'
try:
    observe(round(9223372036854775808))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    temp18 = compile('def g():\n with a as b: yield c[..., 1:2]\n pass\na = 1', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp19 = [temp18]
    for node in temp19:
        for field in node._fields:
            item = getattr(node, field)
            temp19.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp19[110 % len(temp19)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    pass
    temp20 = {'a': 13349900000000000086733}
    exec compile(temp18, 'tree', 'exec') in temp20
    print repr(temp20.get('a'))
except Exception as error:
    print 'raised', repr(error)
def varied21(a, b='a', *tuple22, **dict23):
    try:
        try:
            print 133
        except (AttributeError, ValueError) as error:
            print 'raised', repr(error)
        else:
            if [int24 | (-1 >> 6) for int24 in (6, 9223372036854775807, long6) if int24 != -9]:
                print format(((' Eggs,ab a1_ ').replace(str17, 'ab', 5)).rstrip(str17), '>3.3s')
                observe(unicode(('\t' * 4), 'utf-7'))
            else:
                str25 = ('"\x80' + str17)
                print 'at', 9
            return 8.2
        finally:
            print repr(tuple22)
    finally:
        raise OSError('''Eggs''', 256, next((int26 for int26 in (1, 2)), 9))
    observe(str17.rfind(str17), str17)
    return a, b, tuple22, sorted(dict23.items())
raise SystemExit(0)
