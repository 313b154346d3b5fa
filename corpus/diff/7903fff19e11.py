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
            print 2.8
            print 'at', 1
        finally:
            import _json
            temp13 = _json.make_encoder({}, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, ':', ',', 0, 1 % 2, 0)
            print repr(temp13([4.9, {' ': u' spam \uffff', 'a': '\x80'}], 0))
            print 'at', 5
    finally:
        for int14 in range(0):
            print 100
            for int15, any16 in enumerate([',a', 91063463, 'ab']):
                if int15 > 4: break
                print repr(any16)
                print 167
                observe((SyntaxError('bad')).__init__((-5.68, -10L, 0)))
        observe((__import__('thread').allocate_lock()).__enter__(4))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(((~-1) ^ 413) | {402: (), 16: 1})
    observe((bytearray(b'ab')).extend({1: 2}.itervalues()))
except Exception as error:
    print 'raised', repr(error)
