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
float1 = -7.04
import array as array_module
array2 = array_module.array(b'f', [0.5, 9])
class Mortal3(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return 1
    def __del__(self):
        print 'del', self.tag
        pass
int4 = 8
list5 = [9223372036854775807, 5, 1, 65535]
list6 = [017, 7, 0, 4]
class Class7(long):
    __setitem__ = __delitem__ = lambda self, *arguments: observe(arguments)
    tag = 0b101
    __slots__ = ()
long8 = Class7((2 ** 192 - 2 ** 64))
try:
    list9 = [[1], (8, 99960294), 'ab']
except Exception as error:
    print 'raised', repr(error)
import _collections
deque10 = _collections.deque([-3, 3, 0, -8])
bytearray11 = bytearray(b'\'{}')
try:
    print repr(('%(a)r %(b)-s' % {'a': '\n', 'b': {'a': 4294967295, 'b': 'b', 1: '\n'}.keys()}))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%s' % (None,))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('\xe9-' <> 1)
    list6 = {'a': 'a1_', 'b': '0', 1: 1}.keys()
    import _json
    class Temp12(object):
        encoding, strict, object_hook, object_pairs_hook = None, 8, None, None
        parse_float, parse_int, parse_constant = [float, repr][5 % 2], [int, repr][2 % 2], repr
    Temp12 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp12: kind.__dict__[name]})())
    temp13 = _json.make_encoder({}, len, _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
    str14 = b''.join(temp13([0, deque10], 0))
    print str14
    print repr(Temp12(str14, 0)), repr(Temp12(unicode(str14), 0))
    print repr(Temp12([str, unicode][7 % 2](str14[:-1]), 2L))
    observe(cmp(('%*.*f' % (0 % 9, 1, 9007199254740993)), False))
except Exception as error:
    print 'raised', repr(error)
try:
    dict15 = {0: 'x', 8: 'y'}
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp16(object):
        encoding, strict, object_hook, object_pairs_hook = 'latin-1', 6, None, len
        parse_float, parse_int, parse_constant = [float, repr][2 % 2], [int, repr][6 % 2], repr
    Temp16 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp16: kind.__dict__[name]})())
    temp17 = _json.make_encoder(None, lambda value: [type(value).__name__, value][:3], _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
    str18 = b''.join(temp17([-0.0, -4.66], 0))
    print str18
    print repr(Temp16(str18, 0)), repr(Temp16(unicode(str18), 0))
    print repr(Temp16([str, unicode][0 % 2](str18[:-1]), 2))
    list6 = ['ab', u'', 'ab'][1:-1]
    observe((bytearray(1 * -1)).expandtabs(0))
    observe(({1, 2, 3}).update([0, 8, 16]))
except Exception as error:
    print 'raised', repr(error)
try:
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=len(kind), col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('Assign', [name('a', 'Store')], name('a')))
    body.append(node('Delete', [node('Subscript', name('b'), node('Index', node('Num', True)), node('Del'))]))
    body.append(node('Expr', node('BinOp', node('UnaryOp', node('UAdd'), name('b')), node('Add'), node('Subscript', name('b'), node('Ellipsis'), node('Load')))))
    temp19 = {'a': True, 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp19
    observe(temp19.get('a'), temp19.get('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(bytearray11.__len__(), bytearray11)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=deque10: getattr(type(value), name).__get__(value)})().__ge__(deque10))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list5, bytearray11, list6))
except Exception as error:
    print 'raised', repr(error)
