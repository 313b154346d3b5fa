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
    observe(PendingDeprecationWarning())
    temp2 = 3
    while temp2:
        temp2 -= 1
        print 148
        observe(({(-9223372036854775807 - 1): 017, (2 ** 53 + 1L): [], -2: 1, 1.0: 2, 1: 3, 6: 4}).get(-1, {'a': True, 'b': 1073741824, 1: 2147483647}.items()))
    else:
        for int3 in range(0):
            continue
        try:
            print repr(u'7')
            class Old4:
                def __repr__(self): return '<thing 5>'
                def __hash__(self): return hash('a')
                def __cmp__(self, other): return 1
                def __invert__(self):
                    print repr(-6)
                    return r'\n12'
                def __rdiv__(self, other, *rest):
                    print 'in', 188
                    return {'a': 32767, 'b': 2147483648, 1: -6}
                def __neg__(self):
                    pass
                    return filter((lambda value: value), [])[:]
                keys = lambda self: ['a', 0]
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old4(): getattr(type(value), name).__get__(value)})().__rshift__(62))
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old4(): getattr(type(value), name).__get__(value)})().__rand__(Old4()))
            observe(type('Own', (), {'__getattribute__': lambda self, name, value=Old4(): getattr(type(value), name).__get__(value)})().__getslice__(False, 1))
        finally:
            iterator5 = ((int6, -1) for int6 in bytearray(b'ab') if (-2 is not None))
    print repr(tuple(set({-6: -5.69, 18446744073709551616: ''.partition('a')})))
    any7, any8 = temp9 = (dict({}, a=0), frozenset('abc'))
    print repr((any7, any8))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr('a1_')
except Exception as error:
    print 'raised', repr(error)
try:
    for int1 in range(2):
        observe(getattr(__builtins__, 'print')((65536, 'aHello World'), int1, sep='Z', end='.\n'))
        raise ValueError('bad')
except Exception as error:
    print 'raised', repr(error)
try:
    print ('{}' is not None)
except Exception as error:
    print 'raised', repr(error)
try:
    dict10 = {11: 256, ('%(a)r %(b)\x205s' % {'a': dict({0: 'x', 8: 'y'}, a=[3, 1, 2]), 'b': ''.partition('a')}): 14}
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=type('Class', (object,), {'a': (u'ba' * 1)}): getattr(type(value), name).__get__(value)})().__eq__(int))
except Exception as error:
    print 'raised', repr(error)
