# slice and xrange, at the edges of a C long too.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(({0: 'x', 8: 'y'}).fromkeys(()))
except Exception as error:
    print 'raised', repr(error)
try:
    temp1 = 486
    try:
        raise ZeroDivisionError
    except Exception:
        if (format(',\\', '^.5s') >= repr(u'Hello World')):
            print 165
            observe((memoryview(bytearray(b'ab'))).__len__())
        else:
            raise
    print repr(temp1)
except Exception as error:
    print 'raised', repr(error)
try:
    import sys
    record2 = sys.long_info
    observe(record2[None:0L:1])
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        1 / 0
    except Exception, error:
        print type(error).__name__[:3], len(error.args)
        int3 = 255
    except:
        print repr('a')
        if not ((017, (-3 ** 99)) * 0):
            observe((vars(type('Class', (), {'a': 1}))).get(u'a'))
        elif not 6:
            print 173
except Exception as error:
    print 'raised', repr(error)
try:
    observe((Exception(())).__init__())
    try:
        print repr(())
    finally:
        int4 = 9223372036854775807
        for int5, any6 in enumerate(reversed('ab')):
            if int5 > 4: break
            print repr(any6)
            observe((property(lambda self: 1, lambda self, value: 2, lambda self: 3, '%,')).__getattribute__('__class__'))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={1: 2}.viewkeys(): getattr(type(value), name).__get__(value)})().__le__(['a', -2, 4294967295, 18446744073709551616, (1 - 2 ** 128), 1L]))
except Exception as error:
    print 'raised', repr(error)
try:
    list7 = [(item * 017 % 173, item)[0 % 2] for item in range(74)] + range(4, 98) + range(85, 0, -1)
    list7.sort()
    print hash(tuple(list7))
except Exception as error:
    print 'raised', repr(error)
