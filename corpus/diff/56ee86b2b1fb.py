# py27: pools-off
from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import datetime as datetime_module
import _io
class Class1(object):
    def __repr__(self): return '<thing 1>'
    def __hash__(self): return -1
    def __cmp__(self, other): return -1
    def __call__(self, *tuple2, **dict3):
        pass
        return tuple2, sorted(dict3)
caller4 = Class1()
class Class5(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 0
    def __enter__(self):
        print 'in', 123
        return {9L: 'Eggs', 9223372036854775807: bytearray(b'')}
    def __exit__(self, kind, value, traceback):
        print 'exit', kind and kind.__name__[:3], traceback and traceback.tb_lineno
        pass
        return 1
manager6 = Class5()
try:
    print repr('a b  c')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(caller4(1))
    import _ast
    def node(kind, *fields):
        return getattr(_ast, kind)(*fields, lineno=1, col_offset=0)
    name = lambda text, context='Load': node('Name', text, node(context))
    body = []
    body.append(node('TryFinally', [node('TryExcept', [node('If', name('b'), [node('Pass')], [node('Pass')])], [node('ExceptHandler', name('Exception'), None, [node('For', name('a', 'Store'), node('Str', 'xy'), [node('Exec', node('Str', 'print 1'), node('Dict', [], []), None), node('Pass')], [node('Global', ['c'])])])], [node('AugAssign', name('a', 'Store'), node('FloorDiv'), name('None'))])], [node('Expr', name('None'))]))
    temp7 = {'a': 0, 'b': [1, 2, 3], 'f': lambda *rest, **named: (rest, named)}
    exec compile(node('Module', body), 'tree', 'exec') in temp7
    observe(temp7.get('a'), temp7.get('b'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(classmethod(len))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(datetime_module.datetime(9999, 12, 31, 23, 59, 59, 999999))
except Exception as error:
    print 'raised', repr(error)
try:
    for int8 in range(-1):
        print repr('')
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp9(object):
        encoding, strict, object_hook, object_pairs_hook = u'utf-8', 3, repr, None
        parse_float, parse_int, parse_constant = [float, repr][9 % 2], [int, repr][3 % 2], repr
    Temp9 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp9: kind.__dict__[name]})())
    temp10 = _json.make_encoder(None, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
    str11 = b''.join(temp10(['\x20', {True: [(None,), 8]}], 0))
    print str11
    print repr(Temp9(str11, 0)), repr(Temp9(unicode(str11), 0))
    print repr(Temp9([str, unicode][1 % 2](str11[:-9]), 5))
    print repr({'a': 7.2, 'b': '*', 1: 'a'})
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(False | ({1, 2, 3} == set()) > 0): getattr(type(value), name).__get__(value)})().__and__(True))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unichr(127))
except Exception as error:
    print 'raised', repr(error)
try:
    print (-(-7205).conjugate()), ['ab', 'aaaa']
except Exception as error:
    print 'raised', repr(error)
try:
    observe(max({u'a': 1, '': 255}, [int12 - 65536 for int12 in [1, 2, 3] if int12 > 9223372036854775807]))
    def varied13(a, b=0, *tuple14, **dict15):
        return '\0'
        return a, b, tuple14, sorted(dict15.items())
    print repr(varied13(97837749, **{'b': caller4, 'c': (8 >> 3)}))
    print repr('\'')
except Exception as error:
    print 'raised', repr(error)
try:
    observe((SyntaxWarning(0)).__new__(int))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('a', 1073741824, 19))
except Exception as error:
    print 'raised', repr(error)
