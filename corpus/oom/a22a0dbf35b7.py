# A str template becomes unicode at the first unicode value, and starts that directive again.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    temp20 = (1 | -7583)
    temp20 >>= 15
    print repr(temp20)
    import _io
    temp21 = _io.IncrementalNewlineDecoder(None, 1)
    observe(temp21.decode(u'a\r\n'), temp21.getstate(), temp21.decode(u'\nb\n', 1), temp21.newlines)
    observe(temp21.setstate((b'', 2)), temp21.decode(u'', True), temp21.reset(), temp21.newlines)
    print repr('a1_b')
    print repr((lambda a, *rest: sorted(locals().items()))({0: 'x', 8: 'y'}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('ab').startswith(',\n'))
except Exception as error:
    print 'raised', repr(error)
