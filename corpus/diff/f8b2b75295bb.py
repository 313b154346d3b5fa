from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1:
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 1
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __enter__(self):
        print 'in', 149
        return ','
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 198
        return 1e22
manager2 = Class1()
str3 = ''
import _codecs
int4 = 65535
bytearray5 = bytearray(b'\\"')
import _collections
deque6 = _collections.deque([65535, 7, 0, 13], 4)
int7, str8 = 14, r'\nHello World'
class Class9(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 0
    def __cmp__(self, other): return 1
    def __enter__(self):
        print 'in', 137
        return 18446744073709551615
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        print 'in', 154
        return u'\u01c5'
manager10 = Class9()
try:
    print repr([({'a': -5, 'b': 1, 1: 017}.items() + [(any11, int12) for any11 in {0: 'x', 8: 'y'}.viewitems() for int12 in range(2)]), 1])
except Exception as error:
    print 'raised', repr(error)
try:
    def nullary13():
        observe((compile('print repr(a)', 'text', 'exec')).__gt__((lambda: 0).func_code))
        try:
            print repr(deque6)
        except Exception as error:
            print 'raised', repr(error)
        else:
            print repr(deque6)
        finally:
            for int14, any15 in enumerate([1, 0, 'a b  c']):
                if int14 > 4: break
                print repr(any15)
                print repr(u'Hello World\x20')
                return
        bytearray5[0L:] = ' aaa,Eggs b '
        print repr(int7)
        observe(deque6.count(bytearray(b'ab')), deque6)
        return (32767,)
    print repr(nullary13())
except Exception as error:
    print 'raised', repr(error)
try:
    for int16, any17 in zip(range(3), enumerate('ab')):
        if 427 != 4611686018427387904:
            if (-2 not in {-2: 0x7f, 1: '\r\n'}) or '\x0b\x1ca1_':
                break
    else:
        for int18 in range(0):
            iterator19 = {(-18446744073709551616): [(any20, int21) for any20 in {0: 'x', 8: 'y'} for int21 in range(1)], 1: 458}.iteritems()
            print 1e308
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int7.__hash__(), int7)
except Exception as error:
    print 'raised', repr(error)
try:
    int4 = cmp([any22 for any22 in [manager2, cmp(manager2, []), (256 >> 65)]], 256)
    try:
        raise AttributeError()
        print (-0.0 <= 'a b  c')
    finally:
        print '{0[a]!r:>9}'.format({'a': str3})
    any23, any24 = temp25 = (u'Hello Worlda1_', str8)
    print repr((any23, any24))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(super(bool, True))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(issubclass((int, long), Class9))
    observe((bytearray5).__ge__(str8))
    for int26 in range(1):
        if not str3:
            str8 += ''
        else:
            print repr(str3)
        list27 = [-3, u'a1_\xe9', 1.0]
except Exception as error:
    print 'raised', repr(error)
try:
    int28 = -2
    observe(_codecs.utf_16_be_encode(('%X' % (2 ** 53 + 1L))))
    observe(issubclass(basestring, str))
    for int29, any30 in zip(range(3), (0.5,)):
        print repr(bytearray5)
    else:
        with manager10 as any31:
            list32 = [['a'], (0b101, True), 466]
        import _ast
        temp33 = compile('class C(object):\n global g\n x = 1 if 2 else u"a"\na = C.x; a *= 2; assert a, 1', 'text', 'exec', _ast.PyCF_ONLY_AST)
        temp34 = [temp33]
        for node in temp34:
            for field in node._fields:
                item = getattr(node, field)
                temp34.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
        node = temp34[126 % len(temp34)]
        print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
        setattr(node, (node._fields or ['other'])[1 % 2 - 1], _ast.Num(65536, lineno=1, col_offset=0))
        temp35 = {'a': 256}
        exec compile(temp33, 'tree', 'exec') in temp35
        print repr(temp35.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    def nullary36():
        print format((int7 // 256), '9f')
        observe(complex(0.1, 7.7e7))
        observe((5e-324).__neg__())
        observe(bytearray5.__add__(str8), bytearray5)
        return 1073741823
    print repr(nullary36())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(chr(32))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(deque6.remove({0x7f, u'a'}), deque6)
except Exception as error:
    print 'raised', repr(error)
try:
    temp37 = 0
    while 1:
        temp37 += 1
        if temp37 > 2: break
        list38 = [(item * -7504 % 149, item)[5 % 2] for item in range(78)] + range(6, 99) + range(81, 0, -1)
        list38.sort((lambda a, b: 7))
        print hash(tuple(list38))
except Exception as error:
    print 'raised', repr(error)
import _warnings
try:
    observe(bytearray5.rfind('a', 0, 0), bytearray5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((deque6, int4, int7))
except Exception as error:
    print 'raised', repr(error)
