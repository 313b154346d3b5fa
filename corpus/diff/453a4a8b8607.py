def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    observe(ord(' X,Eggs \xc3\xa9 '))
    observe(bool())
except Exception as error:
    print 'raised', repr(error)
try:
    exec compile('class b: a = a\nb = b.a', 'text', 'exec') in {'a': 1}
    print repr(eval(' (a, 4294967295)', dict.fromkeys('ab', False), {'a': (bytearray([128, 0]) * 0)[1:-1]}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(({hashable1: [1073741824, 8, 2, 2147483647] for hashable1 in [9223372036854775808, 'aspam']}.viewkeys()).__ne__([',\t', '\\', -2]))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((u'ab' + u'spam'))
    import sys
    def temp2():
        print 'first'
        for item in 'ab':
            print item
        print 5
        print 'last'
    def temp3(frame, event, argument, lines=[]):
        if frame.f_code is temp2.func_code:
            lines.append(event)
            if len(lines) == 2 + 3:
                frame.f_lineno += 4
            return temp3
    sys.settrace(temp3)
    try:
        temp2()
    finally:
        sys.settrace(None)
    try:
        print 147
        raise IOError(bytearray(b'ab')[-1])
    except Exception:
        int4 = 4
except Exception as error:
    print 'raised', repr(error)
