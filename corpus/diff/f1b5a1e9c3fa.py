"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str1 = ''
import math
unicode2 = u'ab'
class Mortal3(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return -1
    def __del__(self):
        print 'del', self.tag
        pass
dict4 = dict.fromkeys(range(17), 0)
class Class5(object):
    def __repr__(self): return '<thing 7>'
    def __hash__(self): return 8
    def __cmp__(self, other): return -1
    def __index__(self):
        print 'in', 194
        return 0
    __int__ = __float__ = __index__
indexer6 = Class5()
float7 = -0.58
try:
    try:
        print repr(unicode2)
        dict4 = dict4
    finally:
        observe(math.floor(0.86))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    try:
        raise StopIteration(0)
    except Exception:
        traceback8 = sys.exc_info()[2]
        observe(traceback8.tb_lasti)
    print 7j
    observe(NameError())
except Exception as error:
    print 'raised', repr(error)
try:
    def temp9(any10):
        list11 = [any10]
        def nullary12():
            if not complex((10 ** 30), float7):
                return any10
            return any10, list11
        any10 = any10
        return nullary12
    nullary13 = temp9((2147483647 // 10))
    print repr(nullary13()), len(nullary13.func_closure), nullary13.func_code.co_freevars
except Exception as error:
    print 'raised', repr(error)
tuple14 = ()
try:
    import sys
    print >>sys.stdout, dict4,
    sys.stdout.writelines(['a', b'a b  c'])
    print >>None, {15: Mortal3(2), 1.0: -0.0}
    observe(str1.split(), str1)
    print repr({'a': (-9223372036854775807 - 1), 'b': 1, 1: 'ab'})
except Exception as error:
    print 'raised', repr(error)
try:
    print
except Exception as error:
    print 'raised', repr(error)
try:
    import pyexpat
    parser = pyexpat.ParserCreate(None, ':')
    parser.ExternalEntityRefHandler = lambda context, *ids: parser.ExternalEntityParserCreate(context).Parse(b'b<b/>' if context else b'<!ELEMENT a ANY>', 1)
    parser.ExternalEntityRefHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.CharacterDataHandler = None
    parser.buffer_size = 8
    parser.buffer_size = 9
    try:
        observe(map(parser.Parse, b'<?xml version="1.0"?><?pi 2?>\n<a>\r\n</a>')[:1], parser.Parse(b'', 1))
    finally:
        observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
        parser = None
except Exception as error:
    print 'raised', repr(error)
try:
    observe(reload(__import__('errno')).EPERM)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise IndexError
    finally:
        observe(math.fmod(float7, (~hash(-1))))
        raise AttributeError, ((-11) ^ 257)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str1.join(['a', 'b']), str1)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(compile('a + 9', 'text', 'eval', 0, 1).co_names)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp15(a, b=Mortal3(5)):
        c = Mortal3(2)
        print repr((4294967296 or unicode2))
        return (sorted('') + [1, u'', 1])
    print repr(temp15(Mortal3(3)))
    del temp15
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict4.iteritems(), dict4)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(str1)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((str1, unicode2, tuple14))
except Exception as error:
    print 'raised', repr(error)
