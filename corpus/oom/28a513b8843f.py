# A str template becomes unicode at the first unicode value, and starts that directive again.


def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _io
BytesIO2, StringIO3 = _io.BytesIO(b' aaa,b aaa '), _io.StringIO(u'Eggs\xdf')
try:
    observe(BytesIO2.__setstate__(('ab', None)), BytesIO2)
except Exception as error:
    print 'raised', repr(error)
try:
    def varied4(a, b=0, *tuple5, **dict6):
        print 154
        return a, b, tuple5, sorted(dict6.items())
    print repr(varied4(True, b=0))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr({0: 'x', 8: 'y'} == (2 ** 192 - 2 ** 64))
except Exception as error:
    print 'raised', repr(error)
