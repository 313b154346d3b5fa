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
def unary1(any2):
    print 168
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=('%s and %0o%%' % ((0xffffffffL, 93020281, 1), (-cmp(any2, [3, 1, 2])))): getattr(type(value), name).__get__(value)})().__gt__('a'.join('\0')))
    return (any2 and True)
class Class3(long):
    __complex__ = lambda self: -1
    __iter__ = lambda self: iter([(), (-9223372036854775807 - 1), 1])
    __slots__ = ()
long4 = Class3(12528500000000000078216)
class Class5(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 0
    def __cmp__(self, other): return -1
    def __len__(self):
        [][0]
        return 2
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 114
        return [475, 5, 3, 7][key] if isinstance(key, (int, long)) else u'\U0001f600\ufeff'
    __contains__ = lambda self, item: isinstance((~6), tuple)
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    keys = lambda self: ['a', 0]
container6 = Class5()
list7 = [494, 5, 5, -9223372036854775807]
int8 = 462
try:
    import _ast
    temp9 = compile('a = [b + 1 for b in (1, 2) if b] or {1: 2}, {3}', 'text', 'exec', _ast.PyCF_ONLY_AST)
    temp10 = [temp9]
    for node in temp10:
        for field in node._fields:
            item = getattr(node, field)
            temp10.extend(each for each in (item if type(item) is list else [item]) if isinstance(each, _ast.AST))
    node = temp10[179 % len(temp10)]
    print type(node).__name__, node._fields, getattr(node, 'lineno', 0), getattr(node, 'col_offset', 0)
    pass
    temp11 = {'a': 93136868}
    exec compile(temp9, 'tree', 'exec') in temp11
    print repr(temp11.get('a'))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        [][-1]
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        int8 //= 3
        raise
    except:
        print ('<%r>' % (int8,))
        raise
except Exception as error:
    print 'raised', repr(error)
try:
    print None
except Exception as error:
    print 'raised', repr(error)
int12 = 10
try:
    observe(oct((10 ** 30)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(eval('a', {}, {u'\U0001d7d8': {1, 2, 3}, int12: '*'}))
except Exception as error:
    print 'raised', repr(error)
try:
    print format('12aaa', '')
    for int13, any14 in enumerate((any15 for any15 in u'abX')):
        if int13 > 4: break
        print repr(any14)
        print 126
    observe(str(buffer('a b  c', 9, 5)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((list7).__contains__('\\'))
    print {(int12 if True and 2.2250738585072014e-308 else int8): zip([(any16, int17) for any16 in '' for int17 in range(4)], [3, 1, 2]), 0.0: {(1, 'a'): 13, 0: 1.1}}
except Exception as error:
    print 'raised', repr(error)
try:
    import zlib
    Compress18, Decompress19 = zlib.compressobj(7, 8, -9, 1, 3 % 4), zlib.decompressobj(-9)
    str20 = Compress18.compress(b'12' * 8) + Compress18.flush(3 % 4) + Compress18.copy().flush() + b'12'
    observe(Decompress19.decompress(str20[:0], 3), Decompress19.unconsumed_tail, Decompress19.unused_data)
    observe(Decompress19.decompress(Decompress19.unconsumed_tail + str20[0:], 7), Decompress19.flush(), Decompress19.unconsumed_tail, Decompress19.unused_data)
except Exception as error:
    print 'raised', repr(error)
try:
    print '{0:+0,d}'.format(int12)
except Exception as error:
    print 'raised', repr(error)
try:
    if (('' in [3, 1, 2]) - (2.5 <> container6) > 0):
        observe(classmethod(len))
    else:
        print repr(int12)
        observe((set()).pop())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((type('Class', (object,), {'a': tuple(['ab'])})).__mro__)
    observe((compile('print repr(a)', 'text', 'exec')).__lt__(compile('global g\ng = b = a', 'text', 'exec')))
    observe(((lambda: 0)).__setattr__('__class__', 'a'))
    observe(((u' Hello World \ud800' + 'ab')).isupper())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('a', int12, list7))
except Exception as error:
    print 'raised', repr(error)
