# The four normal forms.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1e308j, *xrange(9223372036854775805, 9223372036854775807)))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%\x200c' % 98)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((((--19L) // 2) >> 3)).__format__(''))
    observe((compile('class b: a = a\nb = b.a', 'text', 'exec')).__ne__(compile('class b: a = a\nb = b.a', 'text', 'exec')))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(callable(cmp(257, (2 * 1e22))))
except Exception as error:
    print 'raised', repr(error)
