# py27: pools-off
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
    observe(sorted({'a': (), 'b': 2, 1: 0b101}.keys(), cmp))
except Exception as error:
    print 'raised', repr(error)
try:
    str1 = ((oct(4) + 'aaa')[::-1]).replace('ab', '%')
except Exception as error:
    print 'raised', repr(error)
try:
    import _sha
    temp2 = getattr(_sha, 'new', 0) or getattr(_sha, 'sha')
    md5_3 = temp2(bytearray([127, -1]))
    observe(md5_3.name, md5_3.hexdigest())
except Exception as error:
    print 'raised', repr(error)
try:
    print 'a'
except Exception as error:
    print 'raised', repr(error)
