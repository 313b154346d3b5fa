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
    import _md5
    md5_1 = _md5.new(buffer('ab-', 7, 4))
    observe(md5_1.copy(), md5_1.hexdigest())
except Exception as error:
    print 'raised', repr(error)
int7, str8 = 14, 'Z'
str6 = '%'
try:
    print repr({'a': 0, 'b': 1, 1: 9007199254740992.0})
except Exception as error:
    print 'raised', repr(error)
try:
    def temp9(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            kept.append(c)
            if a >= a:
                kept.append(a // c)
            a = b = 0.5
        return a, b, kept
    observe(temp9(3 + 1000, True))
    observe((u'a').translate({97: None, 98: None}))
    try:
        str8 = str6
        {}[32767]
    except Exception:
        print repr(str6)
    print ('%*.*f' % (-1 % 9, 1, (-0.0)))
except Exception as error:
    print 'raised', repr(error)
