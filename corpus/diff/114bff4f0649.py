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
    try:
        raise IOError, -9223372036854775809
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        list1 = ([{(10 ** 30): '', 257: False}, 8, ('%0s' % ((1, 2),))] * 1)
        str2 = ((chr(128)).translate(b''.join(map(chr, range(256)))[::-1]) + oct(len(list1)))
    except:
        print list(iter({0: 'x', 8: 'y'}.keys()))
    observe((bytearray(b'ab')).count('a', False, 0))
    observe(((int3 for int3 in (1, 2))).close())
    observe((u'ab').lstrip())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'aaaaaa').__gt__(' '))
    if (u'ab'.encode('ascii', 'xmlcharrefreplace') in '\\aaa'):
        print repr(u'\ufb01')
    elif ''.endswith(({},)) and range(0):
        observe(float((2 ** 127)))
    observe((vars(type('Class', (), {'a': (-1, 5)}))).__eq__(vars(type('Class', (), {'a': []}))))
    observe(('ab').strip())
except Exception as error:
    print 'raised', repr(error)
