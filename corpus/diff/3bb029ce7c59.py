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
    print repr((('\0' * 0)).format(017) + 2147483647)
except Exception as error:
    print 'raised', repr(error)
try:
    observe((super(list, ['''Hello World''', '\n12'])).__self_class__)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unichr(0x10ffff + -1))
    observe(type('Own', (), {'__getattribute__': lambda self, name, value='a.b[0][c]'._formatter_field_name_split()[1]: getattr(type(value), name).__get__(value)})().next())
except Exception as error:
    print 'raised', repr(error)
try:
    import _md5
    md5_1 = _md5.new(('%E' % 1e22))
    observe((bytearray(b'ab')).extend(set()))
    observe(md5_1.block_size, md5_1.hexdigest())
except Exception as error:
    print 'raised', repr(error)
try:
    print float(65536), 257
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value={'a': 'ab', 'b': (), 1: 0}.viewkeys(): getattr(type(value), name).__get__(value)})().__gt__(range(3)))
    try:
        print ('%7s' % (None,))
        raise RuntimeError(set(frozenset('ab')))
    except Exception:
        print repr((-9223372036854775807 - 1))
        observe(type('Own', (), {'__getattribute__': lambda self, name, value={1: 2}.viewkeys(): getattr(type(value), name).__get__(value)})().__contains__('a'))
    observe(('a b  c').rpartition(('%021u' % 2)))
    observe(({1, 2, 3}).intersection_update([(017 << 62), 8], [0, 1073741824]))
except Exception as error:
    print 'raised', repr(error)
