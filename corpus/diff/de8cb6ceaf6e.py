# py27: tiny
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
str21 = 'a1_'
class Class27(object):
    def __repr__(self): return '<thing 6>'
    def __hash__(self): return 8
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    method = classmethod(lambda cls, *arguments: (cls.__name__, arguments))
    method = staticmethod(lambda *arguments: arguments)
try:
    observe((u'ab'[1:-2]).rindex('ab'))
    observe(str21.__getattribute__('__class__'), str21)
    print repr(next((any29 for any29 in (1, 2)), (-1 * str21)))
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp30(object):
        def __trunc__(self): return ((0.4 - 9j) * (91484152 + sum(range(3))))
        def __dir__(self): return ('%a1_',)
        __members__ = __methods__ = [' Hello World,a1_ \t ', '-']
    print repr(int(Temp30()))
except Exception as error:
    print 'raised', repr(error)
