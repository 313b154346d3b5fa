"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    any9 = '''b'''[1:1:0]
except Exception as error:
    print 'raised', repr(error)
try:
    list10 = range(0)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(((-2 & (9223372036854775807 - 017)) >> 3))
        raise UnicodeTranslateError(u'a\xe9', 1, 2, b'why')
    except Exception:
        import sys
        record11 = sys.float_info
        observe(type(record11)(iter([[4], ('a', '\\'), 0b101])))
except Exception as error:
    print 'raised', repr(error)
