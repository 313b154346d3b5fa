def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe((classmethod((lambda any29: (any29, (9007199254740993 > ''))))).__get__(1, int))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((bytearray(b'\\')).__init__())
    observe((((u'%s%r' % ((u'ab').swapcase(), ((1, 2) + (1, 2))))).upper()).lstrip())
    print repr((~hash('')))
except Exception as error:
    print 'raised', repr(error)
try:
    exec 'def f(a):\n exec %r\n return sorted(locals())\nprint f(a)' % 'b = [a] * 2; del a' in {'a': {0: 'x', 8: 'y'}}
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(('<%r>' % ((),)))
except Exception as error:
    print 'raised', repr(error)
