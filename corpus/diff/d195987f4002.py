"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _weakref
class Class1(dict):
    def __str__(self, *rest):
        print 'in', 148
        return ''
    def __format__(self, *rest):
        pass
        return 'b'
    __getslice__ = lambda self, low, high: (low, high)
    __missing__ = lambda self, key: ((cmp((9223372036854775808 - 9007199254740993), (6 - -2147483648)) << 64) ^ -1)
dict2 = Class1({'a': -0.21, 'b': 'a', 1: 460})
import operator
import _sre
dict3 = dict.fromkeys(range(22), 'a b  c')
import array as array_module
array4 = array_module.array(b'l', [1, 6, 4])
import array as array_module
array5 = array_module.array(b'f', [0.5, 9])
try:
    observe(dict2.itervalues(), dict2)
except Exception as error:
    print 'raised', repr(error)
try:
    import pyexpat
    parser = pyexpat.ParserCreate(None, '')
    parser.ProcessingInstructionHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.buffer_size = 0
    parser.EndElementHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.ElementDeclHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.EndNamespaceDeclHandler = lambda *event: 1 / 0
    parser.returns_unicode = -1
    parser.XmlDeclHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    try:
        observe(map(parser.Parse, b'<!DOCTYPE a PUBLIC "p" "s"><a/>')[:1], parser.Parse(b'', 1))
    finally:
        observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
        parser = None
except Exception as error:
    print 'raised', repr(error)
try:
    observe(array4.fromfile(-0.0, 3), array4)
except Exception as error:
    print 'raised', repr(error)
try:
    if ('\\b' is not None):
        print repr(repr(99475868))
    else:
        print repr(dict2)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((frozenset([0, 8, 16])).issuperset(frozenset()))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(u'spam')
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(str(0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('ab').count('ab', None))
except Exception as error:
    print 'raised', repr(error)
import _ast
raise SystemExit(0)
