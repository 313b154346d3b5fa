# py27: fail=162
from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((vars(float)['fromhex']).__call__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(91443873)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((lambda: 0).func_code).__repr__()[:5])
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%(a)r %(b)0#6.8s' % {'a': 1, 'b': None})
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(0.02e-19)
    observe((int.__add__).__name__)
    import pyexpat
    parser = pyexpat.ParserCreate(None, ':')
    parser.CharacterDataHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.ProcessingInstructionHandler = lambda *event: observe(event, parser.GetInputContext(), parser.buffer_used) or 8
    parser.ExternalEntityRefHandler = lambda context, *ids: parser.ExternalEntityParserCreate(context).Parse(b'b<b/>' if context else b'<!ENTITY % p "<!--c-->">%p;', 1)
    parser.ordered_attributes = 2
    parser.EndElementHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    def temp1():
        parser.UseForeignDTD()
    temp1()
    parser.NotationDeclHandler = lambda *event: setattr(parser, 'UnparsedEntityDeclHandler', None) or 1
    parser.NotStandaloneHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    try:
        observe(parser.Parse(b'<\xc3\xa9\x20k="\n"/>', 1))
    finally:
        observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
        parser = None
    observe((oct((~256))).endswith('0'))
except Exception as error:
    print 'raised', repr(error)
try:
    def binary2(any3, any4):
        print 112
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=memoryview(b'')[0:]: getattr(type(value), name).__get__(value)})().__delitem__(slice(-1, 1, -1)))
        return cmp(any3, any4)
    print repr(binary2((lambda a=0, **named: sorted(locals().items()))(9223372036854775808, *(int5 for int5 in (1, 2))), {1: 0, 0: [], 0: 1, ' spam,aaa a ': 2, 1: 3, u'a': 4}))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print 174
    finally:
        print repr(r'\nspam')
        bytearray6 = bytearray(b'abcdef')
        memoryview(bytearray6)[:] = '{0:>e}'.format(9)
        print repr(bytearray6)
except Exception as error:
    print 'raised', repr(error)
