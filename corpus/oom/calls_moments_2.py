# py27: each
import __builtin__
import datetime
import sys
maxint = sys.maxint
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
call(datetime.datetime(1, 1, 1), '__radd__', None)
call(datetime.datetime(1, 1, 1), '__reduce__')
call(datetime.datetime(1, 1, 1), '__rsub__', None)
call(datetime.datetime(1, 1, 1), '__rsub__', datetime.datetime(1, 1, 1))
call(datetime.datetime(1, 1, 1), '__rsub__', datetime.datetime(2000, 2, 29, 1, 2, 3, 4, Zone()))
call(datetime.datetime(1, 1, 1), '__sub__', None)
call(datetime.datetime(1, 1, 1), '__sub__', datetime.timedelta(-1, 2, 3))
call(datetime.datetime(1, 1, 1), 'astimezone', Zone())
call(datetime.datetime(1, 1, 1), 'ctime')
call(datetime.datetime(1, 1, 1), 'date')
call(datetime.datetime(1, 1, 1), 'dst')
call(datetime.datetime(1, 1, 1), 'fromtimestamp', None)
call(datetime.datetime(1, 1, 1), 'fromtimestamp', maxint)
call(datetime.datetime(1, 1, 1), 'fromtimestamp', 3, 9999)
call(datetime.datetime(1, 1, 1), 'isoformat')
call(datetime.datetime(1, 1, 1), 'replace')
call(datetime.datetime(1, 1, 1), 'replace', tzinfo=None)
call(datetime.datetime(1, 1, 1), 'replace', 1, 1, tzinfo=1)
call(datetime.datetime(1, 1, 1), 'time')
call(datetime.datetime(1, 1, 1), 'timetz')
attribute(datetime.datetime(1, 1, 1), 'tzinfo')
call(datetime.datetime(1, 1, 1), 'tzname')
call(datetime.datetime(1, 1, 1), 'utcfromtimestamp', 0)
call(datetime.datetime(1, 1, 1), 'utcfromtimestamp', maxint)
call(datetime.datetime(1, 1, 1), 'utcfromtimestamp', -maxint - 1)
call(datetime.datetime(1, 1, 1), 'utcoffset')
call(datetime.datetime(2000, 2, 29, 1, 2, 3, 4, Zone()), '__format__', '')
call(datetime.datetime(2000, 2, 29, 1, 2, 3, 4, Zone()), '__hash__')
call(datetime.datetime(2000, 2, 29, 1, 2, 3, 4, Zone()), 'astimezone', Zone())
call(datetime.datetime(2000, 2, 29, 1, 2, 3, 4, Zone()), 'astimezone', Zone(None))
call(datetime.datetime(2000, 2, 29, 1, 2, 3, 4, Zone()), 'astimezone', Zone('z'))
call(datetime.datetime(2000, 2, 29, 1, 2, 3, 4, Zone()), 'dst')
call(datetime.datetime(2000, 2, 29, 1, 2, 3, 4, Zone()), 'tzname')
call(datetime.datetime(2000, 2, 29, 1, 2, 3, 4, Zone()), 'utcoffset')
call(datetime.time(1, 2), '__eq__', None)
call(datetime.time(1, 2), '__eq__', datetime.time(1, 2, 3, 4, Zone()))
call(datetime.time(1, 2), '__format__', '')
call(datetime.time(1, 2), '__nonzero__')
call(datetime.time(1, 2), '__reduce__')
call(datetime.time(1, 2), 'replace')
call(datetime.time(1, 2, 3, 4, Zone()), '__hash__')
call(datetime.time(1, 2, 3, 4, Zone()), '__nonzero__')
call(datetime.time(1, 2, 3, 4, Zone()), 'tzname')
call(datetime.timedelta(-1, 2, 3), '__abs__')
call(datetime.timedelta(-1, 2, 3), '__add__', None)
