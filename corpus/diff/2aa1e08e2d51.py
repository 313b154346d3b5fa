# A seek inside the buffer makes no call of the raw stream.
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _csv
reader2, writer3 = _csv.reader([b'6.1', b'""^"']), _csv.writer(type('Echo', (), {'write': repr})())
try:
    if (7 if False else -1) == (~-2):
        observe((u'\x20a'[:0]).istitle())
        raise ValueError, (4611686018427387904, True), None
    else:
        raise AttributeError((0xffffffffL / 1))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(MemoryError('Hello World'))
except Exception as error:
    print 'raised', repr(error)
class Class4(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 2 ** 64
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __len__(self):
        raise ZeroDivisionError, ('a', 4294967296), None
        return 2
    def __getitem__(self, key):
        print 'item', repr(key)
        print 'in', 127
        return [4611686018427387904, 6, 1, 1][key] if isinstance(key, (int, long)) else round(7.1, 0)
    __contains__ = lambda self, item: True
    def __delitem__(self, *arguments):
        print 'store', repr(arguments)
        raise StopIteration((float('nan') and frozenset('ab')))
container5 = Class4()
try:
    observe(reader2.dialect, reader2)
except Exception as error:
    print 'raised', repr(error)
try:
    if False or ((container5 and u''), frozenset({1L: 0, 'a': [], 'ab': 1, 0: 2, 'ab': 3, 1.0: 4})):
        observe(('').replace('a', ' '.join('\n')))
    else:
        print repr((-9223372036854775807 - 1))
        observe(reader2.line_num, reader2)
except Exception as error:
    print 'raised', repr(error)
