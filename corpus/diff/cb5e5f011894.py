# py27: collect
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
    def yielder2():
        if (str({0: 'x', 8: 'y'}).decode('utf-16-be', 'replace') != 'ab') and (((9223372036854775808 % ((2 ** 127) or 1L))).bit_length() | (-cmp(u'\xbd', 1073741824))):
            try:
                return
            finally:
                print format(128 % 300, '10c')
        elif not ('{:.3%}{{}}'.format((-2 << 1)),):
            return
        temp3 = 3
        while temp3:
            temp3 -= 1
            temp4 = -4.16
            temp4 *= 0
            print repr(temp4)
        else:
            print 170
            print repr(next(iter(u'\ufeff'), u'\u01c5\x20'))
        yield divmod(8.1e9, 2)
        print 186
        print 2.5
    print repr(list(yielder2()))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(((lambda: 0).__get__(None, int)).__getattribute__('__class__'))
except Exception as error:
    print 'raised', repr(error)
