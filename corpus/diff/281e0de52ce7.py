"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class2(object):
    def __repr__(self): return '<thing 9>'
    def __hash__(self): return 8
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    a = b = 3
    method = -1
holder3 = Class2()
import cStringIO
import cStringIO
import datetime as datetime_module
try:
    any7 = float(ord(' '))
    observe(cStringIO.StringIO('*'))
    observe((u'e\u0301').isupper())
except Exception as error:
    print 'raised', repr(error)
try:
    if (u'\u20ac' in (' b,ab \xc3\xa9 ',)) and [({}.get(1) or {'a': -9223372036854775807, 'b': True, 1: 128}), (0 ^ 9223372036854775808), -1]:
        iterator8 = (any9 for any9 in {'a': -6, 'b': True, 1: 'a b  c'})
        print 'at', 6
    else:
        str10 = 'Z'.join([' spam,aaa aaa ', ('%o' % 0xffffffffL)])
except Exception as error:
    print 'raised', repr(error)
