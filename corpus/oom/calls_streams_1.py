# py27: each
import __builtin__
import _io
import cStringIO
def named(kind):
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind
@named
class New(object):
    pass
class Mapping(New):
    def keys(self):
        return ['a']
    def __getitem__(self, key):
        return {'a': 1, 97: u'b'}[key]
def closed(stream):
    stream.close()
    return stream
def written(stream, text):
    stream.write(text)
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
call(written(cStringIO.StringIO(), 'ab\ncd'), 'writelines', u'\xe9')
call(written(cStringIO.StringIO(), 'ab\ncd'), 'writelines', 'ab')
call(written(cStringIO.StringIO(), 'ab\ncd'), 'writelines', Mapping())
call(closed(cStringIO.StringIO()), 'flush')
call(closed(cStringIO.StringIO()), 'isatty')
call(closed(cStringIO.StringIO()), 'next')
call(closed(cStringIO.StringIO()), 'read')
call(closed(cStringIO.StringIO()), 'readline')
call(closed(cStringIO.StringIO()), 'reset')
call(closed(cStringIO.StringIO()), 'tell')
call(closed(cStringIO.StringIO()), 'write', '')
call(closed(cStringIO.StringIO()), 'writelines', 'a')
attribute(_io.BytesIO('ab\ncd'), '__class__')
call(_io.BytesIO('ab\ncd'), '__class__')
call(_io.BytesIO('ab\ncd'), '__class__', 0)
call(_io.BytesIO('ab\ncd'), '__class__', '')
call(_io.BytesIO('ab\ncd'), '__class__', '\n')
call(_io.BytesIO('ab\ncd'), '__enter__')
call(_io.BytesIO('ab\ncd'), '__exit__')
call(_io.BytesIO('ab\ncd'), '__getstate__')
call(_io.BytesIO('ab\ncd'), '__setstate__', None)
call(_io.BytesIO('ab\ncd'), '__setstate__', ())
call(_io.BytesIO('ab\ncd'), '__setstate__', ('a', 0, None))
call(_io.BytesIO('ab\ncd'), '__setstate__', (u'a', u'\n', 0, {}))
call(_io.BytesIO('ab\ncd'), '_checkClosed')
call(_io.BytesIO('ab\ncd'), '_checkReadable')
call(_io.BytesIO('ab\ncd'), '_checkSeekable')
call(_io.BytesIO('ab\ncd'), '_checkWritable')
call(_io.BytesIO('ab\ncd'), 'detach')
call(_io.BytesIO('ab\ncd'), 'fileno')
call(_io.BytesIO('ab\ncd'), 'flush')
call(_io.BytesIO('ab\ncd'), 'isatty')
call(_io.BytesIO('ab\ncd'), 'next')
call(_io.BytesIO('ab\ncd'), 'read')
call(_io.BytesIO('ab\ncd'), 'read', 0)
call(_io.BytesIO('ab\ncd'), 'read', 2 ** 64)
call(_io.BytesIO('ab\ncd'), 'read', '')
call(_io.BytesIO('ab\ncd'), 'readinto', None)
call(_io.BytesIO('ab\ncd'), 'readinto', '')
call(_io.BytesIO('ab\ncd'), 'readinto', u'\xe9')
call(_io.BytesIO('ab\ncd'), 'readinto', bytearray('ab'))
call(_io.BytesIO('ab\ncd'), 'readline', 0)
call(_io.BytesIO('ab\ncd'), 'readline', 2 ** 64)
call(_io.BytesIO('ab\ncd'), 'readlines')
call(_io.BytesIO('ab\ncd'), 'readlines', 1)
