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
    try:
        [][0L]
    finally:
        print 142
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'-'.join(('Eggs', 'ab', ' X,X a '))).isalpha())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(' 12,Hello World \xc3\xa9 ' >= "ab" 'aaa')
except Exception as error:
    print 'raised', repr(error)
try:
    observe((1.0).__long__())
except Exception as error:
    print 'raised', repr(error)
