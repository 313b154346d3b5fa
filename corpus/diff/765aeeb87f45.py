"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list5 = [1, 'a', 6]
dict9 = {0.1: 91099878, 1L: [], 'a': 1, u'\u0301': 2, u'': 3, 1L: 4}
try:
    import _json
    class Temp23(object):
        encoding, strict, object_hook, object_pairs_hook = None, 4, None, len
        parse_float, parse_int, parse_constant = [float, repr][9 % 2], [int, repr][8 % 2], repr
    Temp23 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp23: kind.__dict__[name]})())
    temp24 = _json.make_encoder(None, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, b': ', b' , ', 0, False, True)
    str25 = b''.join(temp24([[dict9, True], {hashable26 for hashable26 in [0, 8, 16]}], 0))
    class Temp27:
        print str25
    print repr(Temp23(str25, 0)), repr(Temp23(unicode(str25), 0))
    print repr(Temp23([str, unicode][6 % 2](str25[:-5]), 2L))
    del list5[False:]
    print repr(list5)
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('ab')
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict9.__setitem__(8, (457 * 96255856)), dict9)
    list5[:] = iter('\x20\\')
    print repr(list5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(dict9.clear(), dict9)
except Exception as error:
    print 'raised', repr(error)
