"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
unicode21 = u'be\u0301'
try:
    print ((1 - 2 ** 128) < 0)
    import _json
    temp31 = _json.make_encoder(None, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, ':', ',', 0, 0 % 2, 9)
    print repr(temp31([((),), {u'a': (1L & 0), 'a': u'a1_'}], 0))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=bytearray(b'ab'): getattr(type(value), name).__get__(value)})().__rmul__(3))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    try:
        [][-1]
    except Exception:
        print sys.exc_info()[2].tb_lineno, sys.exc_info()[2].tb_lasti, sys.exc_info()[0].__name__[:3]
        pass
    print sys.exc_info()[0] is None
    sys.exc_clear()
except Exception as error:
    print 'raised', repr(error)
