"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
int7 = -2
class Class18(list):
    tag = True
    def __unicode__(self, *rest):
        print 'in', 121
        return ''
    __slots__ = ()
try:
    import _io
    temp20 = _io.IncrementalNewlineDecoder(None, 4)
    observe(temp20.decode(u'a\r'), temp20.getstate(), temp20.decode(u'\nb\n', 0), temp20.newlines)
    observe(temp20.setstate((b'', 3)), temp20.decode(u'\r\n', True), temp20.reset(), temp20.newlines)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int7.__truediv__(int7), int7)
except Exception as error:
    print 'raised', repr(error)
try:
    class Temp21: pass
    class Temp22(Temp21): pass
    class Temp23(object):
        __slots__ = ['a', '__dict__']
    class Temp24(object):
        pass
    family25 = (Temp21, Temp22, Temp23, Temp24)
    family25[8 % 4].__dict__ = ((2147483648 << 127) // 1)
    print [[base.__name__ for base in getattr(item, '__mro__', item.__bases__)] for item in family25]
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int7.__getattribute__('b'), int7)
except Exception as error:
    print 'raised', repr(error)
try:
    def temp26(a, b, row=[300, 2.5, -7]):
        kept = []
        for c in [1.5, 300, -1]:
            a = 256 % (c + 300)
            a *= (c * 0.5)
            if c >= (c + 300):
                kept.append(b / b)
        return a, b, kept
    observe(temp26(7.3, 8.67e-12))
except Exception as error:
    print 'raised', repr(error)
