# py27: fail=780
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
        print 159
        raise ZeroDivisionError('b')
    except Exception:
        any14, any15 = temp16 = [-7836, int(bool(({1, 2, 3} & {1, 2, 3})))]
        print repr((any14, any15))
        observe(((u'Xab' + (u'-'.join('aaaab') + u''))).join(['a', 'b']))
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    record17 = sys.long_info
    observe(record17[:1])
except Exception as error:
    print 'raised', repr(error)
