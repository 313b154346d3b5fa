"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str1 = 'ab'
class Class2:
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    def __iter__(self):
        self.left = 4
        return self
    def next(self):
        print 'in', 184
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return {u'a': (1 - 2 ** 128), 1L: 'a'}
    pass
walker3 = Class2().__iter__()
def varied4(a, b='a', *tuple5, **dict6):
    try:
        return '{!x}'.format(444)
    finally:
        (str1).rindex('a', None)
    print float(0)
    return a, b, tuple5, sorted(dict6.items())
set7 = set([1.0, 255, 11])
bytearray8 = bytearray(b'')
str9 = 'ab'
import _struct
Struct10 = _struct.Struct(b'=lB')
def unary11(any12):
    if True:
        if str1.startswith((str1, str1), None) or filter((lambda value: len(repr(value))), []):
            return
    return any12
try:
    observe(_struct.unpack_from(b'!9?', str1 * 9, 0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=set7: getattr(type(value), name).__get__(value)})().__repr__())
    temp13 = 0
    while 1:
        temp13 += 1
        if temp13 > 2: break
        print repr(bytearray8)
        def yielder14():
            for int15 in range(3):
                try:
                    print repr((yield int15))
                    print repr([['a'], ('a', -1), -9223372036854775807])
                    observe(bytearray8.translate(None, '''Eggs'''), bytearray8)
                finally:
                    print repr(bytearray8)
        print repr(unary11((2 ** 127)))
    observe(_struct.pack_into(b'@I', bytearray(b'') * 4, 1, 0x7f))
except Exception as error:
    print 'raised', repr(error)
try:
    dict16 = {}
except Exception as error:
    print 'raised', repr(error)
try:
    observe((ValueError('bad')).message)
except Exception as error:
    print 'raised', repr(error)
str17 = 'ab'
try:
    set7.add(0)
    print repr(set7)
    dict18 = dict({(str9).upper(): walker3, (2.5 + (-3 ** 99)): 1}.iteritems())
    print repr(unary11(','))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    temp19 = compile('class C(object):\n global g\n x = 1 if 2 else u"a"\na = C.x; a *= 2; assert a, 1', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp20 = [temp19]
    for node in temp20:
        for field in node._fields:
            item = getattr(node, field)
            temp20.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp20[134 % len(temp20)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    pass
    temp21 = {'a': -7266}
    exec compile(temp19, 'tree', 'exec') in temp21
    print repr(temp21.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise UnicodeEncodeError(b'ascii', u'a\xe9', 1, 2, b'why')
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        observe(_struct.error())
    except:
        print 140
        for int22, any23 in enumerate(reversed('ab')):
            if int22 > 4: break
            print repr(any23)
            print repr(str1)
            observe(_struct.unpack_from(b'<L', '\x0b\x1c' * 9, 0))
except Exception as error:
    print 'raised', repr(error)
try:
    print (-1 * 12278100000000000035879)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({1: 2}.viewitems()).__eq__({'a': -7823, 'b': u'', 1: 18446744073709551616}.iteritems()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(iter(str9), unary11(frozenset([0b101, 1L, 8, 1.0, 16, 'Z']))))
except Exception as error:
    print 'raised', repr(error)
