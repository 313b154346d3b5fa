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
    observe((-6).numerator)
    observe(((a for a in 'b').gi_frame).f_trace)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(pow(0b101, 64, 3L))
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%s and %7o%%' % (None, 7.0))
except Exception as error:
    print 'raised', repr(error)
try:
    def yielder1():
        for int2 in range(3):
            try:
                print repr((yield int2))
                print ('%f' % ((2 ** 192 - 2 ** 64) * -9223372036854775809))
                break
            finally:
                print 164
    print repr(list(yielder1()))
except Exception as error:
    print 'raised', repr(error)
