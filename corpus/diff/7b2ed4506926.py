from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
dict4 = {'a': 'a', 'b': 9223372036854775807, 1: ()}
try:
    print repr(`hash(16)`)
    for int7 in range(2):
        temp8 = 3
        while temp8:
            temp8 -= 1
            print repr(int7)
        else:
            for int9 in range(0):
                print repr((428).conjugate())
                observe(dict4.update(enumerate({1: 2}.viewitems()), {0: 'x', 8: 'y'}), dict4)
            try:
                print 172
                observe(((a for a in 'b').gi_frame).f_code)
                raise IndexError
            except Exception:
                print repr(round(3.5, False))
        continue
except Exception as error:
    print 'raised', repr(error)
try:
    dict4.update(dict4)
    print repr(dict4)
    dict4.update(dict.fromkeys(range(17)))
    print repr(dict4)
    observe(dict4.iteritems(), dict4)
    observe(dict4.iterkeys(), dict4)
except Exception as error:
    print 'raised', repr(error)
