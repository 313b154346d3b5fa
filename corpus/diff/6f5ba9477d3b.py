def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
import datetime as datetime_module
class Class2(datetime_module.tzinfo):
    def __repr__(self): return '<zone>'
    def utcoffset(self, moment): return datetime_module.timedelta(0, 600 * 2)
    def dst(self, moment): return datetime_module.timedelta(0)
    def tzname(self, moment): return None
tzinfo3 = Class2()
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=BufferError(65536): getattr(type(value), name).__get__(value)})().__init__(enumerate('ab')))
except Exception as error:
    print 'raised', repr(error)
try:
    any4 = (-7950, '\n'.split())
    observe(tzinfo3.__reduce__(), tzinfo3)
    print repr((-7010 / 3))
except Exception as error:
    print 'raised', repr(error)
