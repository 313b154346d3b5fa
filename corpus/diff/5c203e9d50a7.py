def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((complex((2 ** 53 + 1L), (--0.0))).__rmod__((9.4 - 8j)))
    observe((u'-'.join(['a', 'b'])).lower())
except Exception as error:
    print 'raised', repr(error)
try:
    print True
except Exception as error:
    print 'raised', repr(error)
try:
    observe((UnicodeDecodeError(b'ascii', b'\xff', 0L, 1, b'why')).reason)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp1(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-7, -3):
            a = row[7 % 3] * b
            kept.append(b)
            b = 256 >> b
        return a, b, kept
    observe(temp1(1 / 4.0, 256))
    try:
        {}[0]
    except StandardError as error:
        print 'raised', repr(error)
    else:
        print repr(hex(1L))
    finally:
        raise UnicodeDecodeError('a')
except Exception as error:
    print 'raised', repr(error)
