from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list5 = range(26)
class Class24(str):
    __slots__ = ()
    def __irshift__(self, other, *rest):
        pass
        return list5
    def __unicode__(self, *rest):
        print 'in', 121
        return '\t\x0b\x1c'
str25 = Class24(b'')
try:
    list5[-2:0] = [1073741824, 4, -8]
    observe(filter((lambda value: value), 'a b  c'))
    print repr(list5)
except Exception as error:
    print 'raised', repr(error)
try:
    print None
    print repr(list5)
except Exception as error:
    print 'raised', repr(error)
try:
    print ((7 * -2.09) // 3L)
except Exception as error:
    print 'raised', repr(error)
