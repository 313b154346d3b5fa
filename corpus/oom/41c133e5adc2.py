# py27: collect pools-off tiny
# A str template becomes unicode at the first unicode value, and starts that directive again.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    print repr(())
except Exception as error:
    print 'raised', repr(error)
try:
    def temp2(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in xrange(-2, 3):
            kept.append(a)
            a, b = b, b
            c = (c + 300) ^ 256
        return a, b, kept
    observe(temp2(9 / 4.0, -1.02))
except Exception as error:
    print 'raised', repr(error)
try:
    def unary3(value, list4=[]):
        "It remembers."
        list4.append(len(list4))
        def nullary5():
            return value, list4[-2:], 2147483647
        return nullary5()
    print repr(unary3(frozenset('*')))
except Exception as error:
    print 'raised', repr(error)
