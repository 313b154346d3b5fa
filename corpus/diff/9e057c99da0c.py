def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class6(object):
    def __repr__(self): return '<thing 3>'
    def __hash__(self): return 1
    def __cmp__(self, other): return 1
    def __index__(self):
        print 'in', 103
        return 2
    __int__ = __float__ = __index__
indexer7 = Class6()
try:
    def temp8(function):
        def wrapper(*values, **named):
            for int10, any11 in enumerate([6, -0j, bool(indexer7)]):
                if int10 > 4: break
                print repr(any11)
                temp12 = -6
                temp12 >>= 32
                print repr(temp12)
                observe(frozenset([u'ab', u'\xa0']))
            return [function(*values, **named)]
        return wrapper
    @temp8
    def varied9(a, b=4294967295, *rest, **named):
        return a, b, rest
    print repr(varied9(b=(9223372036854775807 ^ 9007199254740993), a=repr(None), c=(1 + 255)))
except Exception as error:
    print 'raised', repr(error)
try:
    any13 = u'\x20'
    print [format(any13, u'')[0], any13, (5.4e4 and any13)]
except Exception as error:
    print 'raised', repr(error)
