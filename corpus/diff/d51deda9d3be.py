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
import pyexpat
class Class1(set):
    tag = ()
    tag = 'a'
    tag = '\n'
set2 = Class1(())
import datetime as datetime_module
class Class3(datetime_module.tzinfo):
    def __repr__(self): return '<zone>'
    def utcoffset(self, moment): return datetime_module.timedelta(0, 600 * 1)
    def dst(self, moment): return datetime_module.timedelta(0, 600 * 0)
    def tzname(self, moment): return '\n'
tzinfo4 = Class3()
datetime5, time6 = datetime_module.datetime(9999, 12, 31, 23, 59, 59, 999999, tzinfo=tzinfo4), datetime_module.time(23, 59, 59, 999999, tzinfo=tzinfo4)
bytearray7 = bytearray(b'\t')
import _collections
deque8 = _collections.deque([-6, 1, 4, 2147483647], 5)
import _io
BytesIO9, StringIO10 = _io.BytesIO(b'spama1_'), _io.StringIO(u'')
try:
    print repr('\n')
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        raise RuntimeError((-(-12L >> 60)))
        1 / 0
    except Exception:
        temp11 = 3
        while temp11:
            temp11 -= 1
            for int12 in range(2):
                break
        else:
            observe(range(2 ** 63 - 2, 2 ** 63 + 6))
            raise
        observe(id.__name__)
except Exception as error:
    print 'raised', repr(error)
try:
    print ('%.5e' % 16920900000000000065561)
except Exception as error:
    print 'raised', repr(error)
try:
    str13 = bin((('a b  c').count('a', 1, 1) ** 2))
except Exception as error:
    print 'raised', repr(error)
try:
    try:
        observe(datetime5.time(), datetime5)
    except Exception as error:
        print 'raised', repr(error)
    else:
        raise AttributeError
    finally:
        if (1.0 is not None) and bytearray(b'a b  c'):
            set2.update([1, 8.1, ()])
            print repr(deque8)
        elif (True * True > 0) or '''ab''':
            print -4
except Exception as error:
    print 'raised', repr(error)
unicode14 = u'\uac01'
try:
    observe('observe' in globals())
except Exception as error:
    print 'raised', repr(error)
def varied15(a, b=-9223372036854775807, *tuple16, **dict17):
    return -7959
    return a, b, tuple16, sorted(dict17.items())
try:
    print ('ab').rfind('\0'), [7.9]
except Exception as error:
    print 'raised', repr(error)
try:
    observe(pyexpat.ErrorString(39))
except Exception as error:
    print 'raised', repr(error)
try:
    if 94265621 <= 97595165:
        try:
            try:
                print repr(deque8)
            finally:
                observe(_collections.deque({}.viewitems(), 1))
            observe((NotImplementedError(7)).__init__())
        finally:
            observe(_collections.deque({u'\u01c5', 'ab'}, 2))
        observe(type('Own', (), {'__getattribute__': lambda self, name, value=iter(deque8): getattr(type(value), name).__get__(value)})().__getattribute__('b'))
    else:
        deque8.append('*'.join(['a b  c', 'a b  c']))
        print repr(deque8)
        raise TypeError, (4294967296, 257), None
except Exception as error:
    print 'raised', repr(error)
try:
    observe(unicode14.lower(), unicode14)
    try:
        observe(setattr(lambda: 0, 'real', 0))
        print 'at', 1
    finally:
        print repr(256)
except Exception as error:
    print 'raised', repr(error)
try:
    observe(list(sequence=iter(u'e\u0301')))
except Exception as error:
    print 'raised', repr(error)
try:
    print repr((deque8, set2, bytearray7))
except Exception as error:
    print 'raised', repr(error)
