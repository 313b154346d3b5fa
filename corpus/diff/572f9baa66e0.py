# py27: pools-off
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
try:
    str20 = '''b'''
except Exception as error:
    print 'raised', repr(error)
import _sre
SRE_Pattern21 = _sre.compile('(a|b)(.*)', 0, [21, 0, 15, 5, 27, 97, 98, 0, 21, 1, 21, 2, 29, 5, 0, 4294967295, 2, 1, 21, 3, 1], 2, {'first': 1}, [None, 'first', None]) # keep
try:
    def unary23(any24):
        temp25 = 0
        while 1:
            temp25 += 1
            if temp25 > 2: break
            return 'a'
        return any24
    print repr(unary23(`frozenset('ab')`))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(SRE_Pattern21.split(), SRE_Pattern21)
except Exception as error:
    print 'raised', repr(error)
