def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class23(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return hash('a')
    def __cmp__(self, other): return 1
    def __eq__(self, other):
        print 'in', 188
        return isinstance((u'12' and 2147483647), float)
    def __lt__(self, other):
        raise KeyError([])
        return (({0: 'x', 8: 'y'}, (2.2250738585072014e-308 + (8 ^ 3))) > u' Hello World \u01c5')
    pass
keyed_thing24, keyed_thing25 = Class23(), Class23()
try:
    observe(({1, 2, 3}).intersection_update([keyed_thing24, (1, 'a')]))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(oct((400 >> 5)))
except Exception as error:
    print 'raised', repr(error)
