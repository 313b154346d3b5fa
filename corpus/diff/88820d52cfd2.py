def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _collections
try:
    print repr(0)
except Exception as error:
    print 'raised', repr(error)
try:
    import _io
    temp3 = _io.IncrementalNewlineDecoder(None, -1)
    observe(temp3.decode(u'a'), temp3.getstate(), temp3.decode(u'\rb\r', 1), temp3.newlines)
    observe(temp3.setstate((b'', 2)), temp3.decode(u'\n', True), temp3.reset(), temp3.newlines)
    print repr(97199062)
    print '{} {!r}'.format(None, ',')
    observe((__import__('thread').allocate_lock()).locked())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({0: 'x', 8: 'y'})
except Exception as error:
    print 'raised', repr(error)
