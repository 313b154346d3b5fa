# py27: each
import __builtin__
import _io
import sys
maxint = sys.maxint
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
attribute(_io.StringIO(u'ab\r\ncd', None), 'encoding')
call(_io.StringIO(u'ab\r\ncd', None), 'flush')
attribute(_io.StringIO(u'ab\r\ncd', None), 'line_buffering')
attribute(_io.StringIO(u'ab\r\ncd', None), 'newlines')
call(_io.StringIO(u'ab\r\ncd', None), 'next')
call(_io.StringIO(u'ab\r\ncd', None), 'read')
call(_io.StringIO(u'ab\r\ncd', None), 'readline', 1)
call(_io.StringIO(u'ab\r\ncd', None), 'readlines')
call(_io.StringIO(u'ab\r\ncd', None), 'readlines', 1)
call(_io.StringIO(u'ab\r\ncd', None), 'readlines', 3)
call(_io.StringIO(u'ab\r\ncd', None), 'readlines', 2 ** 64)
call(_io.StringIO(u'ab\r\ncd', None), 'seek', 0)
call(_io.StringIO(u'ab\r\ncd', None), 'seek', -1)
call(_io.StringIO(u'ab\r\ncd', None), 'seek', 256, True)
call(_io.StringIO(u'ab\r\ncd', None), 'seek', 0L, 2)
call(_io.StringIO(u'ab\r\ncd', None), 'seek', 3, -1)
call(_io.StringIO(u'ab\r\ncd', None), 'truncate')
call(_io.StringIO(u'ab\r\ncd', None), 'truncate', -1)
call(_io.StringIO(u'ab\r\ncd', None), 'truncate', maxint)
call(_io.StringIO(u'ab\r\ncd', None), 'write', None)
call(_io.StringIO(u'ab\r\ncd', None), 'write', u'\xe9')
call(_io.StringIO(u'ab\r\ncd', None), 'writelines', None)
call(_io.StringIO(u'ab\r\ncd', None), 'writelines', '')
call(_io.StringIO(u'ab\r\ncd', None), 'writelines', 'a')
call(_io.StringIO(u'ab\r\ncd', None), 'writelines', u'\xe9')
call(_io.StringIO(u'ab\r\ncd', None), 'writelines', u'x\r\ny')
call(closed(_io.StringIO()), '__iter__')
call(closed(_io.StringIO()), '__setstate__', None)
call(closed(_io.StringIO()), '_checkReadable')
attribute(closed(_io.StringIO()), 'line_buffering')
attribute(closed(_io.StringIO()), 'newlines')
call(closed(_io.StringIO()), 'next')
call(closed(_io.StringIO()), 'readlines')
call(closed(_io.StringIO()), 'seek', 0)
call(closed(_io.StringIO()), 'tell')
call(closed(_io.StringIO()), 'write', u'\xe9')
call(closed(_io.StringIO()), 'writelines', None)
call(_io.IncrementalNewlineDecoder(None, True), 'decode', None)
call(_io.IncrementalNewlineDecoder(None, True), 'setstate', None)
call(_io.IncrementalNewlineDecoder(None, True), 'setstate', 0)
call(_io.IncrementalNewlineDecoder(None, True), 'setstate', '')
call(_io.IncrementalNewlineDecoder(None, True), 'setstate', u'\xe9')
