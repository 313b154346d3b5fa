# py27: each
import __builtin__
import datetime
class Zone(datetime.tzinfo):
    def __init__(self, offset=datetime.timedelta(minutes=90)):
        self.offset = offset
    def utcoffset(self, moment):
        return self.offset
    dst = tzname = utcoffset
    def __repr__(self):
        return 'Zone(%r)' % (self.offset,)
def show(v):
    kind = type(v)
    for name in 'getvalue', 'tell', 'hexdigest', 'tobytes', 'random':
        if hasattr(kind, name):
            return getattr(v, name)()
    if hasattr(kind, 'next'):
        return [show(item) for _, item in zip(range(5), v)]
    if callable(v) or kind.__name__ in 'object code cell frame property Struct UCD tzinfo classmethod staticmethod':
        return kind
    return (str(v) if kind is buffer else repr(v))[:300]
def call(o, name, *a, **k):
    try:
        print show(getattr(o, name)(*a, **k)),
        print [show(v) for v in (o,) + a if type(v).__name__ not in 'module str unicode int long float']
    except Exception as e:
        print type(e).__name__, e.args
def attribute(o, name, *a):
    call(__builtin__, ('getattr', 'setattr', 'delattr')[len(a)], o, name, *a[:len(a) % 2])
    call(__builtin__, 'getattr', o, name)
attribute(datetime.date(2000, 2, 29), '__add__')
call(datetime.date(2000, 2, 29), '__add__', None)
call(datetime.date(2000, 2, 29), '__add__', datetime.datetime(1, 1, 1))
call(datetime.date(2000, 2, 29), '__add__', datetime.datetime(2000, 2, 29, 1, 2, 3, 4, Zone()))
call(datetime.date(2000, 2, 29), '__add__', datetime.time(1, 2))
call(datetime.date(2000, 2, 29), '__add__', datetime.time(1, 2, 3, 4, Zone()))
call(datetime.date(2000, 2, 29), '__add__', datetime.timedelta(-1, 2, 3))
call(datetime.date(2000, 2, 29), '__add__', datetime.timedelta.max)
call(datetime.date(2000, 2, 29), '__class__', 1)
call(datetime.date(2000, 2, 29), '__class__', 0, 31, 0)
call(datetime.date(2000, 2, 29), '__class__', 'a', mode='a')
call(datetime.date(2000, 2, 29), '__eq__', None)
call(datetime.date(2000, 2, 29), '__eq__', datetime.date(2000, 2, 29))
call(datetime.date(2000, 2, 29), '__eq__', datetime.datetime(1, 1, 1))
call(datetime.date(2000, 2, 29), '__format__', None)
call(datetime.date(2000, 2, 29), '__format__', '')
call(datetime.date(2000, 2, 29), '__format__', u'\xe9')
call(datetime.date(2000, 2, 29), '__format__', u'')
call(datetime.date(2000, 2, 29), '__ge__', None)
call(datetime.date(2000, 2, 29), '__hash__')
call(datetime.date(2000, 2, 29), '__radd__', None)
call(datetime.date(2000, 2, 29), '__radd__', datetime.datetime(1, 1, 1))
call(datetime.date(2000, 2, 29), '__reduce__')
call(datetime.date(2000, 2, 29), '__rsub__', None)
call(datetime.date(2000, 2, 29), '__rsub__', datetime.date(2000, 2, 29))
call(datetime.date(2000, 2, 29), '__rsub__', datetime.datetime(1, 1, 1))
call(datetime.date(2000, 2, 29), '__sub__', None)
call(datetime.date(2000, 2, 29), '__sub__', datetime.datetime(1, 1, 1))
call(datetime.date(2000, 2, 29), 'ctime')
attribute(datetime.date(2000, 2, 29), 'day')
call(datetime.date(2000, 2, 29), 'fromordinal', 0)
call(datetime.date(2000, 2, 29), 'fromordinal', 1)
call(datetime.date(2000, 2, 29), 'isocalendar')
call(datetime.date(2000, 2, 29), 'isoweekday')
call(datetime.date(2000, 2, 29), 'replace')
call(datetime.date(2000, 2, 29), 'toordinal')
call(datetime.date(2000, 2, 29), 'weekday')
call(datetime.datetime(1, 1, 1), '__add__', None)
call(datetime.datetime(1, 1, 1), '__add__', datetime.timedelta(-1, 2, 3))
call(datetime.datetime(1, 1, 1), '__eq__', None)
call(datetime.datetime(1, 1, 1), '__eq__', datetime.date(2000, 2, 29))
call(datetime.datetime(1, 1, 1), '__eq__', datetime.datetime(1, 1, 1))
call(datetime.datetime(1, 1, 1), '__eq__', datetime.datetime(2000, 2, 29, 1, 2, 3, 4, Zone()))
call(datetime.datetime(1, 1, 1), '__format__', '')
call(datetime.datetime(1, 1, 1), '__hash__')
