def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    str5 = ''
except Exception as error:
    print 'raised', repr(error)
try:
    observe(BytesWarning())
except Exception as error:
    print 'raised', repr(error)
try:
    print (~(~257)), -6
    for int6, any7 in enumerate((32767, 0, 65535)):
        if int6 > 4: break
        print repr(any7)
        print repr(int6)
    observe((cmp(91880296, [128, 3, 7, 1073741824])).__rpow__(1))
    observe((UnicodeEncodeError(b'ascii', u'a\xe9', 1, 2, b'why')).object)
except Exception as error:
    print 'raised', repr(error)
