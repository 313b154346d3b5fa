def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(dict(enumerate('a b  c')))
    try:
        def temp26(a, b, row=[300, 2.5, -7]):
            kept = []
            for c in xrange(254, 259):
                a = b = row[7 % 3]
                a = c + 6
                if 0.5 < b:
                    kept.append(a / c)
            return a, b, kept
        observe(temp26(7 / 4.0, 2))
    except Exception as error:
        print 'raised', repr(error)
    else:
        try:
            raise ValueError('bad')
        except StandardError, error:
            print type(error).__name__[:3], len(error.args)
            observe(((lambda a, *b: b).__get__(1)).__hash__() * 0)
        except:
            iterator27 = iter('12')
    finally:
        print 181
    print (2 ** 53 + 1L)
    print repr((~(((10 ** 308) - 2147483648) | (257 >> 62))))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({(-9223372036854775807 - 1), -2}).__xor__(frozenset('ab')))
    print repr(-14L)
    print repr({'a': 1073741824, 'b': 9, 1: 'a'})
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=u'\u0130X': getattr(type(value), name).__get__(value)})().__getitem__(0))
except Exception as error:
    print 'raised', repr(error)
