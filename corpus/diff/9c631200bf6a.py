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
        observe(([-7340, 1, 9, -9223372036854775807]).count(1073741823))
    finally:
        print 124
except Exception as error:
    print 'raised', repr(error)
try:
    for int19, any20 in enumerate(coerce(9223372036854775808, abs(1e308))):
        if int19 > 4: break
        print repr(any20)
        any21, any22 = temp23 = [any20, any20]
        print repr((any21, any22))
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=int19: getattr(type(value), name).__get__(value)})().__or__(7))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe((bytearray(b'ab')).center(4))
    finally:
        raise AttributeError, (u'%s%r' % (u'X', dict([(1, 2)])))
except Exception as error:
    print 'raised', repr(error)
try:
    def temp24(a):
        return lambda b=1: (a, b)
    closure25 = temp24(-1)
    print repr(type(closure25)(closure25.func_code, {}, None, None, closure25.func_closure * 1)())
except Exception as error:
    print 'raised', repr(error)
try:
    observe((r'\nspam').rindex('ab'))
except Exception as error:
    print 'raised', repr(error)
