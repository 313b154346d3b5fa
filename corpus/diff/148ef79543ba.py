# Products, combinations and permutations of every small size.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr((len([65536, 2.5, '\n']) | 14) / cmp((bytearray(b'ab')[:]).rjust(4, '*'), (--9223372036854775807)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'').isdecimal())
except Exception as error:
    print 'raised', repr(error)
try:
    str1 = bin(6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((a for a in 'b').gi_frame).__sizeof__() and 0)
except Exception as error:
    print 'raised', repr(error)
try:
    str2 = 'a b  c'
except Exception as error:
    print 'raised', repr(error)
