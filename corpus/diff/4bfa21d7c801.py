def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(((lambda a, *b: a + 1).func_code).co_argcount)
except Exception as error:
    print 'raised', repr(error)
try:
    for int5 in range(2L):
        print repr((0, 2))
except Exception as error:
    print 'raised', repr(error)
try:
    any6 = ((3 * 2147483648) >> 30)
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder7():
        print repr((0b101, -0.0))
        if not {'a': 0, 'b': 'ab', 1: -6}.get(0):
            yield unicode(None)
        yield {1.0: (), 0: '\0'}.items()
        print repr({1L: 1, u'a': 1073741823}.get(frozenset('ab')))
        yield 017
    print repr(list(yielder7()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((IOError(2, 'missing')).strerror)
except Exception as error:
    print 'raised', repr(error)
