def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
bytearray21 = bytearray(b'aaa\n')
try:
    observe((u'a\u0130').format('spamab', 'b"', a=[(10 ** 30), 127, [(+9), ((2 ** 53 + 1L) & 255)]]))
except Exception as error:
    print 'raised', repr(error)
try:
    print None
except Exception as error:
    print 'raised', repr(error)
try:
    print '{} {!r}'.format(complex(-9, 8), range(8))
    observe(bytearray21.extend(range(9)), bytearray21)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((compile('print repr(a)', 'text', 'exec')).__repr__()[:5])
except Exception as error:
    print 'raised', repr(error)
