from __future__ import division
def observe(*values):
    for value in values:
        if hasattr(type(value), 'next'):
            value = [item for _, item in zip(range(6), value)]
        kind = type(value).__name__
        plain = kind[:5] == 'Class' or kind[-5:] == 'Error' or ' %s ' % kind in ' NoneType bool int long float complex str unicode bytearray tuple list dict set frozenset slice xrange type instance deque defaultdict array date time datetime timedelta struct_time dict_keys dict_items dict_values '
        print repr(value) if plain else kind,
    print
list1 = ['\0', 'ab']
class Old2:
    def __repr__(self): return '<thing 0>'
    def __hash__(self): return -1
    def __cmp__(self, other): return -1
    def __setslice__(self, *arguments):
        print 'store', repr(arguments)
        print 'in', 192
    __getslice__ = lambda self, low, high: (low, high)
    __int__ = __long__ = __index__ = lambda self: 2L
instance3 = Old2()
class Class4(int):
    __getitem__ = lambda self, key: [18446744073709551615][key]
int5 = Class4(444)
import datetime as datetime_module
date6, time7 = datetime_module.date(1, 1, 1), datetime_module.time(6, 31, 8)
datetime8, timedelta9 = datetime_module.datetime(1, 1, 1, 0, 0), datetime_module.timedelta(-2 % 400, 0, 3)
try:
    observe((bytearray(b'\r\n')).reverse())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(datetime_module.timedelta(493, (-18446744073709551616), 6.7, milliseconds=int5, minutes=12850300000000000094512, hours=1e22, weeks=14145000000000000088096))
except Exception as error:
    print 'raised', repr(error)
try:
    observe(type('Own', (), {'__getattribute__': lambda self, name, value=(1).__add__: getattr(type(value), name).__get__(value)})().__repr__()[:5])
except Exception as error:
    print 'raised', repr(error)
unicode10 = u''
try:
    print repr(min((u'\u0663',), 'ab'))
except Exception as error:
    print 'raised', repr(error)
try:
    import _json
    class Temp11(object):
        encoding, strict, object_hook, object_pairs_hook = None, 4, None, None
        parse_float, parse_int, parse_constant = [float, repr][8 % 2], [int, repr][1 % 2], repr
    Temp11 = _json.make_scanner(type('Context', (object,), {'__getattr__': lambda self, name, kind=Temp11: kind.__dict__[name]})())
    temp12 = _json.make_encoder({}, lambda value: [type(value).__name__, value][:4], _json.encode_basestring_ascii, None, b': ', b' , ', 0, True, True)
    str13 = b''.join(temp12([{u'\xe9\u01c5': 'a b  c', (2 ** 64): ('a',)}, [(), 7.0]], 0))
    print str13
    print repr(Temp11(str13, 0)), repr(Temp11(unicode(str13), 0))
    print repr(Temp11([str, unicode][3 % 2](str13[:-9]), 4))
    print repr((1, 2))
    observe(instance3.__getitem__(-1), instance3)
    int5 /= (int5 or 1)
except Exception as error:
    print 'raised', repr(error)
try:
    for int14 in range(-1):
        any15 = u'12\u2028'
        observe(({u'a': any15, ('ab').upper(): any15}.copy()).itervalues())
except Exception as error:
    print 'raised', repr(error)
try:
    observe(id.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    for int16 in range(1):
        observe(basestring())
except Exception as error:
    print 'raised', repr(error)
try:
    print repr(next(reversed([1, 2]), [sum(bytearray(b'ab')), int5]))
except Exception as error:
    print 'raised', repr(error)
int17 = 257
try:
    str18 = (intern(b'a b  c')).capitalize()
except Exception as error:
    print 'raised', repr(error)
import cStringIO
StringI19, StringO20 = cStringIO.StringIO(b''), cStringIO.StringIO()
list21 = range(4)
try:
    print repr((unicode10, unicode10, int5))
except Exception as error:
    print 'raised', repr(error)
