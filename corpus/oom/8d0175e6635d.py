def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import sys
    try:
        raise TypeError
    except Exception:
        traceback2 = sys.exc_info()[2]
        observe(traceback2.tb_lineno)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(('a.b[0][c]'._formatter_field_name_split()[3]).__iter__())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(set())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(pow(9L, 2, -4294967296))
    observe(((2 ** 1024)).__coerce__(((+65536) * 65535)))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(1)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value='\n'.join(`repr(9.223372036854775807e18)`.split()): getattr(type(value), name).__get__(value)})().__ge__(format(('' + '{} {!r}'.format({}, {0: 'x', 8: 'y'})), '*<16.9s')))
    print list(iter(repr(4294967296)))
    import sys
    def temp3(frame, event, argument):
        if frame.f_code.co_name != 'observe':
            print event[:4], frame.f_lineno,
            return temp3
    sys.settrace(temp3)
    try:
        cmp(92068117, 13)
    finally:
        sys.settrace(None)
    print
except Exception as error:
    print 'raised', repr(error)
try:
    import itertools
    temp4 = itertools.ifilter(bool, itertools.compress(itertools.repeat((0.5 ** 2L), 4), itertools.cycle((1, 0))))
    observe(itertools.izip(itertools.count(9223372036854775806), ['a']))
    observe(itertools.islice(itertools.chain([frozenset(bytearray(b'ab')), frozenset('ab'), 2.6], (1, 2)), -1, -1, 9))
    observe(((key, list(items)) for key, items in itertools.groupby(range(1), (lambda value, turns=[]: turns.append(0) or len(turns) % 3))))
    print list(itertools.islice(temp4, 20)), next(temp4, 0)
except Exception as error:
    print 'raised', repr(error)
