# Unwinding links one traceback object for each frame, and raising again adds to the chain.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(Exception())
    for int4 in range(0):
        for int5 in range(1):
            print repr(int4)
    any6 = ' aaa,ab \x0b\x1c '
    observe(coerce(7, 17))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((~18))
except Exception as error:
    print 'raised', repr(error)
try:
    for int8 in range(0):
        print float(8), None
except Exception as error:
    print 'raised', repr(error)
try:
    for int9, any10 in zip(range(3), set(dict(dict.fromkeys('{} {!r}'.format('', 0x7f), u'ab'), a=int(u'\u06630')))):
        print 149
    else:
        import itertools
        temp11 = itertools.ifilter((lambda value, turns=[]: turns.append(0) or len(turns) % 3), range(8))
        observe(itertools.product('abc', itertools.islice('aabcc', 3)))
        print list(itertools.islice(((key, list(items)) for key, items in itertools.groupby(str('a'), (lambda value, turns=[]: turns.append(0) or len(turns) % 3))), 12))
        observe(itertools.islice(itertools.repeat(slice(False, 0, 2)), 0))
        print list(itertools.islice(itertools.combinations('abc', 0), 12))
        print list(itertools.islice(temp11, 20)), next(temp11, 0)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({u'': {1, 2, 3}, u'\xa0\u2028': 5e-324}.items()).__len__())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u' Hello World \xbd').rsplit(' ', 0))
except Exception as error:
    print 'raised', repr(error)
