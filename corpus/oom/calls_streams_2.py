# py27: each
import __builtin__
import _io
import sys
maxint = sys.maxint
class LongChild(long): pass
class FloatChild(float): pass
def named(kind):
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind
def answering(name, base, **answers):
    def method(answer):
        def give(self, *arguments):
            if isinstance(answer, Exception):
                raise answer
            return answer
        return give
    methods = dict(('__%s__' % key, method(answer)) for key, answer in answers.items())
    return type(base)(name, (base,), methods)
@named
class Old:
    pass
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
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
call(_io.BytesIO('ab\ncd'), 'readlines', 2 ** 64)
call(_io.BytesIO('ab\ncd'), 'seek', None)
call(_io.BytesIO('ab\ncd'), 'seek', 0)
call(_io.BytesIO('ab\ncd'), 'seek', -1)
call(_io.BytesIO('ab\ncd'), 'seek', LongChild(2), 2)
call(_io.BytesIO('ab\ncd'), 'seek', maxint, OldNumber())
call(_io.BytesIO('ab\ncd'), 'seek', 2, 3)
call(_io.BytesIO('ab\ncd'), 'truncate')
call(_io.BytesIO('ab\ncd'), 'truncate', 0)
call(_io.BytesIO('ab\ncd'), 'truncate', -1)
call(_io.BytesIO('ab\ncd'), 'truncate', maxint)
call(_io.BytesIO('ab\ncd'), 'truncate', 2 ** 64)
call(_io.BytesIO('ab\ncd'), 'write', 'a')
call(_io.BytesIO('ab\ncd'), 'writelines', None)
call(_io.BytesIO('ab\ncd'), 'writelines', '')
call(_io.BytesIO('ab\ncd'), 'writelines', 'a')
call(_io.BytesIO('ab\ncd'), 'writelines', u'\xe9')
call(closed(_io.BytesIO()), '__class__')
call(closed(_io.BytesIO()), '__enter__')
call(closed(_io.BytesIO()), '__getstate__')
call(closed(_io.BytesIO()), '__init__', 0)
call(closed(_io.BytesIO()), '__reduce__', 3)
call(closed(_io.BytesIO()), '_checkClosed')
call(closed(_io.BytesIO()), '_checkReadable')
call(closed(_io.BytesIO()), '_checkSeekable')
call(closed(_io.BytesIO()), '_checkWritable')
call(closed(_io.BytesIO()), 'flush')
call(closed(_io.BytesIO()), 'isatty')
call(closed(_io.BytesIO()), 'next')
call(closed(_io.BytesIO()), 'read')
call(closed(_io.BytesIO()), 'tell')
call(closed(_io.BytesIO()), 'writelines', None)
attribute(_io.StringIO(u'ab\r\ncd', None), '__class__')
call(_io.StringIO(u'ab\r\ncd', None), '__class__')
call(_io.StringIO(u'ab\r\ncd', None), '__class__', 0)
call(_io.StringIO(u'ab\r\ncd', None), '__class__', u'\xe9')
call(_io.StringIO(u'ab\r\ncd', None), '__class__', type('C', (object,), {}), u'x\r\ny')
call(_io.StringIO(u'ab\r\ncd', None), '__class__', FloatChild(2), u'')
call(_io.StringIO(u'ab\r\ncd', None), '__exit__')
call(_io.StringIO(u'ab\r\ncd', None), '__getstate__')
call(_io.StringIO(u'ab\r\ncd', None), '__init__', u'x\r\ny')
call(_io.StringIO(u'ab\r\ncd', None), '__iter__')
call(_io.StringIO(u'ab\r\ncd', None), '__setstate__', None)
call(_io.StringIO(u'ab\r\ncd', None), '__setstate__', (u'a', u'\n', 0, {}))
call(_io.StringIO(u'ab\r\ncd', None), '_checkReadable')
