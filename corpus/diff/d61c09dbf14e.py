"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = [257, 'a', u'']
float2 = 2.5
dict3 = {-0.45: (), 8: 6.92e-14}
float4 = 0.49999999999999994
set5 = set([9, (1, 'a'), 1L])
try:
    set5.discard(())
    print repr(list1)
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    observe(sys.getdefaultencoding())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('ab')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(callable(u'a'))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp6(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(254, 259):
            kept.append(c)
            b &= row[5 % 3]
            a = b = 256
        return a, b, kept
    observe(temp6(5.8e3, 5 + 1000))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(0 * 1)).__iadd__('-'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((slice(0, 0, 2)).indices(True))
    try:
        observe(((lambda a, *b: a + 1).func_code).co_varnames)
    finally:
        print 'at', 3
    print repr(255)
except Exception as error:
    print 'raised', repr(error)
try:
    any7 = (-6 - ((18446744073709551616 - (-9223372036854775807 - 1))).bit_length())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((14).__rrshift__((2 ** 1024)))
except Exception as error:
    print 'raised', repr(error)
try:
    print '{a!s:^8}'.format(a=None)
except Exception as error:
    print 'raised', repr(error)
try:
    if not (float2 not in {4294967295: -6, u'a': 'a b  c'}):
        raise ValueError('bad')
    else:
        observe(set5.add((frozenset('ab') & frozenset('ab'))), set5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((list1, set5, dict3))
except Exception as error:
    print 'raised', repr(error)
