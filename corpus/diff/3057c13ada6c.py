"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import imp
def varied1(a, b=1, *tuple2, **dict3):
    print 195
    return a, b, tuple2, sorted(dict3.items())
str4 = ''
list5 = [4, 7, 1, -5]
str6 = '*'
try:
    del list5[2:0]
    print repr(str4)
except Exception as error:
    print 'raised', repr(error)
try:
    if ('\x0b\x1c' not in frozenset(frozenset('ab'))):
        raise TypeError(dict.fromkeys(frozenset('ab'), oct(255)))
    else:
        observe(imp.get_magic())
        print 'at', 3
except Exception as error:
    print 'raised', repr(error)
try:
    print u'spam\u2028'.endswith(((2 ** 192 - 2 ** 64), str6))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(str6.format(((1073741823).conjugate() >> 30), 'ab', a='a'), str6)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list5.sort(cmp, (lambda value: value), 4), list5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(sum([1, 2, 3]))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(1)
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        for int7, any8 in enumerate(iter(str6[::-1])):
            if int7 > 4: break
            print repr(any8)
            break
            observe(str4.endswith(str6), str4)
    finally:
        print repr(list5)
    print repr(list5)
    observe(list5.extend(list5), list5)
except Exception as error:
    print 'raised', repr(error)
list9 = [-0.21, 1073741824, 'a']
try:
    def yielder10():
        print repr(str6)
        yield '\0'
        print repr(list9)
    print repr(varied1({}, {'ab': u' Eggs \xe9', 0: [], 4294967296: 1, 'a': 2, 0: 3, 8: 4}))
    exec compile('a /= 2; print a, a / 4', 'text', 'exec', 0x2000) in {'a': False}
    for int11, any12 in enumerate(list9):
        if int11 > 4: break
        print repr(any12)
        dict13 = {'a': 'a', 'b': (-3 ** 99), 1: 4294967295}
except Exception as error:
    print 'raised', repr(error)
raise SystemExit
