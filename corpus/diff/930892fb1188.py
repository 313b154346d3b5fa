"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
class Class1(object):
    def __repr__(self): return '<thing 4>'
    def __hash__(self): return 0
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __iter__(self):
        self.left = 3
        return self
    def next(self):
        print 'in', 103
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return [0b101, slice(1, 1, -2)]
    pass
walker2 = Class1().__iter__()
class Class3(long):
    tag = -2
    __hash__ = lambda self: 8
    tag = True
long4 = Class3(18446744073709551616)
import _json
float5 = 4.2e2
try:
    dict6 = {str(int7): int7 for int7 in bytearray(b'ab') if int7}
except Exception as error:
    print 'raised', repr(error)
try:
    long4 = long4
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=15: getattr(type(value), name).__get__(value)})().__hash__())
except Exception as error:
    print 'raised', repr(error)
try:
    print 2.5
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp8(object):
        encoding, strict, object_hook, object_pairs_hook = None, 3, None, (lambda any11: (any11, (-2 % -4294967296)))
        parse_float, parse_int, parse_constant = [float, repr][9 % 2], [int, repr][1 % 2], repr
    Temp8 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp8: kind.__dict__[name]})())
    temp9 = _json.make_encoder(None, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
    str10 = b''.join(temp9([{1.5: {'': -5}, 1.5: {float('nan'): 'ab', -1: []}}, {}], 0))
    print str10
    print repr(Temp8(str10, 0)), repr(Temp8(unicode(str10), 0))
    print repr(Temp8([str, unicode][6 % 2](str10[:-0]), 2))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(list(walker2))
    list12 = [(item * 9 % 197, item)[0 % 2] for item in range(71)] + range(1, 92) + range(81, 0, -1)
    list12.sort(key=lambda item: item // 10)
    print hash(tuple(list12))
    print 492, None
    print repr(float5)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(_json.encode_basestring_ascii('ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    observe('observe' in globals())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((u'ab', 'a', 32767))
except Exception as error:
    print 'raised', repr(error)
