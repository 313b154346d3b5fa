# A str template becomes unicode at the first unicode value, and starts that directive again.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import itertools
    temp1 = itertools.imap(max, frozenset('ab'), itertools.repeat(u'ab'))
    print list(itertools.islice(itertools.imap(max, range(3), itertools.count(9223372036854775806)), 12))
    observe(itertools.permutations(itertools.islice((1, 2), 3), True))
    print list(itertools.islice(itertools.starmap(max, itertools.izip(itertools.chain.from_iterable([(1 / item for item in (1, 2, 0, 3)), itertools.combinations(itertools.islice('aabcc', 3), 3)]), 'aabcc')), 12))
    print list(itertools.islice(temp1, 20)), next(temp1, 0)
    print repr(2147483647)
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp2(object):
        encoding, strict, object_hook, object_pairs_hook = 'latin-1', 7, None, (lambda any5: (any5, '''spam'''))
        parse_float, parse_int, parse_constant = [float, repr][6 % 2], [int, repr][4 % 2], repr
    Temp2 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp2: kind.__dict__[name]})())
    temp3 = _json.make_encoder({}, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
    str4 = b''.join(temp3([{91696404: None}, ({1: None},)], 0))
    print str4
    print repr(Temp2(str4, 0)), repr(Temp2(unicode(str4), 0))
    print repr(Temp2([str, unicode][5 % 2](str4[:-8]), 0))
except Exception as error:
    print 'raised', repr(error)
