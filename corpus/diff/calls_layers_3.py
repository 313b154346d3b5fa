import __builtin__
import _io
import datetime
import sys
maxint = sys.maxint
def named(kind):
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind
@named
class New(object):
    pass
class Sequence(New):
    def __len__(self):
        return 2
    def __getitem__(self, index):
        return (1, 2)[index]
class Zone(datetime.tzinfo):
    def __init__(self, offset=datetime.timedelta(minutes=90)):
        self.offset = offset
    def utcoffset(self, moment):
        return self.offset
    dst = tzname = utcoffset
    def __repr__(self):
        return 'Zone(%r)' % (self.offset,)
def closed(stream):
    stream.close()
    return stream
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
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), '__class__', Sequence(), u'a')
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), '__class__', _io.BytesIO('a'), 2, -maxint - 1)
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), '__class__', u'x\r\ny', [3, 1, 2], 0, -maxint - 1)
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), '__enter__')
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), '__exit__')
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), '_checkReadable')
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), '_checkSeekable')
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), '_checkWritable')
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), 'flush')
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), 'isatty')
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), 'next')
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), 'read1')
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), 'readinto')
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), 'readline', 1)
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), 'readline', 2)
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), 'readlines')
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), 'truncate')
call(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), 'write')
call(closed(_io.BufferedRandom(_io.BytesIO())), '__exit__')
call(closed(_io.BufferedRandom(_io.BytesIO())), '__init__', _io.BytesIO('a'), 0, -maxint - 1)
call(closed(_io.BufferedRandom(_io.BytesIO())), 'detach')
call(closed(_io.BufferedRandom(_io.BytesIO())), 'next')
call(closed(_io.BufferedRandom(_io.BytesIO())), 'peek')
call(closed(_io.BufferedRandom(_io.BytesIO())), 'read')
call(closed(_io.BufferedRandom(_io.BytesIO())), 'read1', 1)
call(closed(_io.BufferedRandom(_io.BytesIO())), 'seek', None)
call(closed(_io.BufferedRandom(_io.BytesIO())), 'write', '')
attribute(datetime.date(2000, 2, 29), '__add__')
call(datetime.date(2000, 2, 29), '__add__', None)
call(datetime.date(2000, 2, 29), '__add__', datetime.datetime(1, 1, 1))
call(datetime.date(2000, 2, 29), '__add__', datetime.datetime(2000, 2, 29, 1, 2, 3, 4, Zone()))
call(datetime.date(2000, 2, 29), '__add__', datetime.time(1, 2))
call(datetime.date(2000, 2, 29), '__add__', datetime.time(1, 2, 3, 4, Zone()))
call(datetime.date(2000, 2, 29), '__add__', datetime.timedelta(-1, 2, 3))
