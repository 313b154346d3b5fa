def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    try:
        print 104
    finally:
        import zlib
        Compress3, Decompress4 = zlib.compressobj(0, 8, 9, 1, 6 % 4), zlib.decompressobj(9)
        str5 = Compress3.compress(b'"' * 4) + Compress3.flush(5 % 4) + Compress3.copy().flush() + b''
        observe(Decompress4.decompress(str5[:None], 1), Decompress4.unconsumed_tail, Decompress4.unused_data)
        observe(Decompress4.decompress(Decompress4.unconsumed_tail + str5[(2 ** 64):], 1), Decompress4.flush(), Decompress4.unconsumed_tail, Decompress4.unused_data)
        raise OverflowError, (11, -9223372036854775807), None
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda (a, b), c=0b101: (c, b, a))((017, frozenset('ab'))))
except Exception as error:
    print 'raised', repr(error)
