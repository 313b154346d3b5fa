# partial: merging arguments, and replacing its state.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((1e308j).__new__(int))
except Exception as error:
    print 'raised', repr(error)
try:
    any4, any5 = temp6 = (([] * 1), 'ab')
    print 184
except Exception as error:
    print 'raised', repr(error)
try:
    observe(issubclass(tuple, dict))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(classmethod(len))
except Exception as error:
    print 'raised', repr(error)
try:
    int7 = 430
except Exception as error:
    print 'raised', repr(error)
try:
    observe((iter(frozenset('abc'))).__iter__())
    print '{0}{}'.format(("a" 'ab').rfind('ab'))
    try:
        print 147
        observe((BaseException()).__getslice__(1, -2))
    finally:
        print (((0.1 ** 1) - ((-(10 ** 308)) ^ ((2 ** 1024) >> 62))) == ())
except Exception as error:
    print 'raised', repr(error)
try:
    temp8 = 0
    while 1:
        temp8 += 1
        if temp8 > 2: break
        break
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({repr(4): '\r\nb', '0': (() and 0.5)}.viewvalues()).__repr__())
    class Old9:
        def __repr__(self): return '<thing 9>'
        def __hash__(self): return 1
        def __cmp__(self, other): return cmp(repr(self), repr(other))
        def __format__(self, *rest):
            print 'in', 187
            return 'Hello WorldHello World'
        def __ifloordiv__(self, other, *rest):
            print 'in', 107
            return ("b" 'Hello World' + "ab" 'a1_')
        __nonzero__ = lambda self: 9223372036854775807
        __getslice__ = lambda self, low, high: (low, high)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=type(Old9)('Old', (), {'a': 1}): getattr(type(value), name).__get__(value)})().__setattr__('a', {8: 0, 'a': [], 1: 1, -2: 2, 2.5: 3, True: 4}))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old9(): getattr(type(value), name).__get__(value)})().__idiv__(Old9()))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old9(): getattr(type(value), name).__get__(value)})().__lshift__(15))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=object(): getattr(type(value), name).__get__(value)})().__repr__()[:5])
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=super(int, 1): getattr(type(value), name).__get__(value)})().__getattribute__('__class__'))
    print repr((1, 2))
    import pyexpat
    parser = pyexpat.ParserCreate(None, ':')
    parser.EndNamespaceDeclHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.StartElementHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.StartDoctypeDeclHandler = lambda *event: observe(event, parser.CurrentLineNumber, parser.CurrentColumnNumber) or 1
    parser.buffer_text = 0
    parser.namespace_prefixes = 2
    parser.ExternalEntityRefHandler = lambda context, *ids: parser.ExternalEntityParserCreate(context).Parse(b'\xc3\xa9<b/>' if context else b'<!ENTITY e "&e;">', 1)
    try:
        observe(map(parser.Parse, b'<?xml version="1.0"?><?pi 7?>\n<a>&e;&e;</a>')[:1], parser.Parse(b'', 1))
    finally:
        observe(parser.ErrorCode, parser.ErrorByteIndex, sorted(parser.intern))
        parser = None
except Exception as error:
    print 'raised', repr(error)
