# py27: pools-off
# A traceback quotes an empty line where the file has none.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    if ('a' in repr(-2147483648)):
        print ((len({(1, 'a'): 1, u'': [], (1, 'a'): 1, 9223372036854775808: 2, (2 ** 53 + 1L): 3, u'a': 4}) + 18446744073709551616) >> 15)
    else:
        print 118
        observe(([temp10() for temp10 in [lambda: int11 for int11 in bytearray(b'ab')]].__len__).__getattribute__('__class__'))
    observe((0.0).__repr__())
    observe((iter((0,))).next())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((any12 for any12 in (98597793, (-1073741824)))).gi_frame)
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=LookupError(3): getattr(type(value), name).__get__(value)})().__init__(((int13, u'a1_') for int13 in [-7248, -5] if 0)))
    list14 = []
except Exception as error:
    print 'raised', repr(error)
