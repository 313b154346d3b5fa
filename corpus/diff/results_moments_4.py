# Calls that succeed with ordinary values, so that each result shows the arithmetic behind it.
import datetime
def show(v):
    kind = type(v)
    for name in 'getvalue', 'hexdigest', 'tobytes', 'random', 'flush':
        if hasattr(kind, name) and not hasattr(kind, 'raw') and not hasattr(kind, 'buffer'):
            return getattr(v, name)(), hasattr(kind, 'tell') and v.tell()
    if hasattr(kind, 'tell'):
        return v.tell(), v.seek(0), v.read(60)
    if hasattr(kind, 'next'):
        return [show(item) for _, item in zip(range(9), v)]
    if callable(v) or kind.__name__ in 'object module Struct UCD Dialect writer':
        return kind
    return (str(v) if kind is buffer else repr(v))[:400]
def call(o, name, *a):
    try:
        member = getattr(o, name)
        print show(member(*a) if callable(member) else member),
        print [show(v) for v in (o,) + a if type(v).__name__ not in 'module str unicode int long float tuple']
    except Exception as e:
        print type(e).__name__, e.args
class Zone(datetime.tzinfo):
    def __init__(self, minutes): self.minutes = minutes
    def utcoffset(self, moment): return datetime.timedelta(minutes=self.minutes)
    def dst(self, moment): return datetime.timedelta(minutes=60)
    def tzname(self, moment): return 'Z%d' % self.minutes
    def __repr__(self): return 'Zone(%d)' % self.minutes
call(datetime, 'time', 0, 1, 13, 456789)
call(datetime, 'time', 0, 11, 2, 13, Zone(-75))
call(datetime, 'timedelta')
call(datetime, 'timedelta', 456789)
call(datetime, 'timedelta', 1987)
call(datetime, 'timedelta', -3)
call(datetime, 'timedelta', 2.5)
call(datetime, 'timedelta', 456789, 23)
call(datetime, 'timedelta', 456789, 13)
call(datetime, 'timedelta', 11, -3)
call(datetime, 'timedelta', 37, 1234567890.75)
call(datetime, 'timedelta', 23, 0, 456789)
call(datetime, 'timedelta', -3, 2, 456789)
call(datetime, 'timedelta', 456789, 456789, 13)
call(datetime, 'timedelta', -3, 0, 1234567890.75)
call(datetime, 'timedelta', -3, -3, 2, 1)
call(datetime, 'timedelta', 456789, 2, 13, 5)
call(datetime, 'timedelta', 456789, 5, 2, 37, 2)
call(datetime, 'timedelta', 456789, 11, 23, 1, 11)
call(datetime, 'timedelta', 456789, 2, 23, 11, 23, -3)
call(datetime, 'timedelta', 456789, 2, 13, 37, 13, 5)
call(datetime, 'timedelta', 456789, 2, 0, 13, -3, 0, 1)
call(datetime, 'timedelta', 11, 1, 11, 37, 23, 1987, 23)
