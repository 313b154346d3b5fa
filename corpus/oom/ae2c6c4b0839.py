# The line, offset and text of errors in tokens.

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
        print repr('spam')
    finally:
        print repr(u'a1_\udc00')
        print 2.2250738585072014e-308, ()
except Exception as error:
    print 'raised', repr(error)
list1 = [-2, 9, 8, 19]
try:
    print format(format((float('-inf') * (2 ** 53 + 1L)), '-0,.7'), '0>')
except Exception as error:
    print 'raised', repr(error)
try:
    dict4 = {'a': ' ab,Eggs a ', 'b': (1 - 2 ** 128), 1: '\''}
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(type((lambda: 0).__get__('Eggs,'))((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), None, str)('\''))
except Exception as error:
    print 'raised', repr(error)
