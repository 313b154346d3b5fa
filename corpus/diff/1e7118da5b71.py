# What __reduce_ex__ gathers of an object.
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
        try:
            dict5 = dict.fromkeys('abc', [({0: 'x', 8: 'y'} if '' else (10 ** 30)), {'a': 4, 'b': 1073741824, 1: -2147483648}, (0, 2147483647)])
        except Exception as error:
            print 'raised', repr(error)
        else:
            iterator6 = (any7 for any7 in u'aaa')
        finally:
            raise IndexError, ((1 - 2 ** 128), 1), None
            observe((vars(type('Class', (), {'a': 1}))).get('b', {'a': True, 'b': 4611686018427387904, 1: True}))
        str8 = '0'
    finally:
        raise OverflowError, (0, True), None
except Exception as error:
    print 'raised', repr(error)
try:
    temp9 = 3
    while temp9:
        temp9 -= 1
        temp10 = 3
        while temp10:
            temp10 -= 1
            print -0.0
        else:
            temp11 = ('''ab''' + chr(98))
            del temp11
            print 'temp11' in dir()
    else:
        try:
            print 171
            dict12 = {0: 'x', 8: 'y'}
        except Exception as error:
            print 'raised', repr(error)
        else:
            print 188
            temp13 = UnicodeTranslateError(468)
            temp13.__dict__ = '\xc3\xa9'
            print repr(temp13.args), repr(temp13.message), repr(getattr(temp13, 'start', 0)), len(temp13.__dict__)
        finally:
            print repr((complex(1.6, 0.0) / 0))
        raise SyntaxError('bad')
    observe(zip({1: 2}.viewitems(), unichr(127 * 7)))
    print False
    print ('%F' % ((2 ** 192 - 2 ** 64) >> 64))
except Exception as error:
    print 'raised', repr(error)
