# py27: each
"""A generated program."""
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import _io
float1 = 7.5
def nullary2():
    observe(float1.__mod__(((6 << 31), dict.fromkeys([frozenset('ab'), ()], ((1 - 2 ** 128) // ((1 - 2 ** 128) or 1L))))), float1)
    return xrange(3)[1]
def yielder3():
    for int4 in range(3):
        try:
            print repr((yield int4))
            print repr(nullary2())
        finally:
            print float1
int5 = 98089783
import datetime as datetime_module
date6, time7 = datetime_module.date(2394, 10, 11), datetime_module.time(0, 0)
datetime8, timedelta9 = datetime_module.datetime(1, 1, 1, 23, 59, 59, 999999), datetime_module.timedelta(1 % 400, 9, 5)
class Mortal10(object):
    def __init__(self, tag=0): self.tag = tag
    def __repr__(self): return '<mortal %r>' % self.tag
    def __hash__(self): return 3
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __del__(self):
        print 'del', self.tag
        pass
int11 = -5
try:
    print repr((1e308, 0x7f))
except Exception as error:
    print 'raised', repr(error)
try:
    print True
except Exception as error:
    print 'raised', repr(error)
try:
    observe(int5.__rmul__(16), int5)
    import _json
    temp12 = _json.make_encoder(None, lambda value: type(value).__name__, _json.encode_basestring_ascii, None, ':', ',', 0, 3 % 2, 4)
    print repr(temp12([12, {-2: 'XEggs', 'a': -2}], 0))
    print ('%.9s' % (1.0,))
    assert (int5 is not None)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=('aba1_').isupper(): getattr(type(value), name).__get__(value)})().__xor__((False ^ False > 0)))
except Exception as error:
    print 'raised', repr(error)
try:
    print 4L
except Exception as error:
    print 'raised', repr(error)
try:
    observe(observe.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    str13 = ',X'
except Exception as error:
    print 'raised', repr(error)
try:
    observe(isinstance('a', (int, long)))
except Exception as error:
    print 'raised', repr(error)
class Class14(object):
    def __repr__(self): return '<thing 5>'
    def __hash__(self): return 0
    def __cmp__(self, other): return cmp(repr(self), repr(other))
    def __index__(self):
        pass
        return 9223372036854775807
    __int__ = __float__ = __index__
indexer15 = Class14()
try:
    print repr((True * 'ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((int11, int5, int11))
except Exception as error:
    print 'raised', repr(error)
