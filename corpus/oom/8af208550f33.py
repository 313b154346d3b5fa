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
    import _json
    temp9 = _json.make_encoder({}, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, ':', ',', 0, 0 % 2, 3)
    print repr(temp9([bytearray(b'ab'), {3: (447 - (-1073741823)), 'a': 0x7f}], 0))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'\ufeffb').lstrip())
except Exception as error:
    print 'raised', repr(error)
try:
    def unary10(any11):
        try:
            observe(any('a b  c'))
        except Exception as error:
            print 'raised', repr(error)
        else:
            str12 = '\'Eggs'
        finally:
            for int13, any14 in zip(range(3), coerce(1e22, round(0.5, False))):
                print repr(frozenset('ab') * 0)
            else:
                observe((2.5).is_integer())
                {}[5]
        return any11
    print repr(unary10(1.0))
except Exception as error:
    print 'raised', repr(error)
