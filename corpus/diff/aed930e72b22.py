# py27: tiny
# An uncaught exception gives a traceback and status 1, after the pending space and the finalisers' output.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    exec 'for a in %r: ' % ('',) + 'a.b.c.d.e.f.g.h.i;' * 20 in {}
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((u'12' if 4.4e0 else 'ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe((u'-'.join((str(int1) for int1 in (5, 4294967296, 256)))).splitlines())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((lambda a=1, b=2, *rest, **named: (a, b, rest, sorted(named)))(1, [temp2() for temp2 in [lambda: int3 for int3 in [1, 2, 3]]]))
except Exception as error:
    print 'raised', repr(error)
