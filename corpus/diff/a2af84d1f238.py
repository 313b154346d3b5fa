# What __reduce_ex__ gathers of an object.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str16 = "12" 'b'
try:
    try:
        if ('ab' < ('a1_ab').lstrip()):
            print 141
            observe(str16.isupper(), str16)
        else:
            print repr((u'b\u0130').rstrip())
            observe(str16.rpartition(' '), str16)
        observe(((bytearray(2L * 3)).fromhex(u'61 62')).lower())
    except StandardError as error:
        print 'raised', repr(error)
    else:
        {}[(1 - 2 ** 128)]
    finally:
        str18 = ''
except Exception as error:
    print 'raised', repr(error)
try:
    any19 = 9223372036854775808
except Exception as error:
    print 'raised', repr(error)
