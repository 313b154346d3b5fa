def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    import itertools
    temp513 = itertools.takewhile((lambda *values: values), (1 / item for item in (1, 2, 0, 3)))
    observe(itertools.compress(((int514, '\'') for int514 in [-9223372036854775807, -6] if not ()), itertools.cycle((1, 0))))
    observe(itertools.repeat(xrange(-1, 9, 1), 2))
    observe(itertools.tee((1 / item for item in (1, 2, 0, 3)), 1 + 1)[-1])
    print list(itertools.islice(itertools.combinations('abc', 2), 12))
    print list(itertools.islice(temp513, 20)), next(temp513, 0)
    print repr(apply((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named))), {hashable515: 128 for hashable515 in 'ab'}, {'c': u' spam \xbd'}))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((object()).__setattr__('a', 0))
except Exception as error:
    print 'raised', repr(error)
import datetime as datetime_module
date516, time517 = datetime_module.date(2514, 11, 10), datetime_module.time(23, 59, 59, 999999)
datetime518, timedelta519 = datetime_module.datetime(2000, 2, 29, 7, 31, 2), datetime_module.timedelta(2 % 400, 4, 3)
try:
    iterator520 = iter([1, 2])
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        print repr(0)
    finally:
        [any521, (any522, any523)] = '\n', (str('a'), {0: 'x', 8: 'y'})
        any521, any522, any523 = any523, any521, any522
        any521, any522 = any522, any521
        print repr((any521, any522, any523))
        def unary524(any525):
            try:
                1 / 0
            except StandardError as error:
                print 'raised', repr(error)
            else:
                return
                print ('<%r>' % (any522,))
            finally:
                observe(observe.__name__)
                return {'a1_aaa': 'a', -1: [], 017: 1, -1: 2, -2: 3, 1: 4}.get(-2)
            print ('<%#8r>' % (any522,))
            return any522
        print repr(unary524(any522))
    temp526 = 'a'
    temp526 <<= 127
    print repr(temp526)
    print repr(u'\u0663\xbd')
except Exception as error:
    print 'raised', repr(error)
