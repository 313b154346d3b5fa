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
    try:
        print repr((((~65535) if (18 <= u'\xa0\udc00') else int((2.5 < 'Z'))) | 473))
    finally:
        print 120
    for int1 in range(2):
        continue
    observe((u'\U0001d7d8'.encode('utf-8', 'ignore')[0:-1]).startswith('a'))
    print repr(cmp(xrange(3), ('ab' or 9223372036854775807)))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=type('Class', (object,), {'a': map((lambda *values: values), [])[2:1]}): getattr(type(value), name).__get__(value)})().__le__(type('Class', (list,), {'__slots__': 'a'})))
except Exception as error:
    print 'raised', repr(error)
