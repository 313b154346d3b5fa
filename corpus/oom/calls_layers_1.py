# py27: each
import __builtin__
import _io
import sys
maxint = sys.maxint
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
class New(object):
    pass
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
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
call(_io.IncrementalNewlineDecoder(None, True), 'setstate', Raiser())
call(_io.IncrementalNewlineDecoder(None, True), 'setstate', u'a\0')
attribute(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), '__class__')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), '__class__')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), '__class__', None)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), '__exit__')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), '__format__', '')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), '__init__', _io.BytesIO('a'), -1)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), '_checkReadable')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), '_checkSeekable')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), '_checkWritable')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'detach')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'fileno')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'isatty')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'next')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'peek')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'read')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'read', 0)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'read', 1)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'read', maxint)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'read', -maxint - 1)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'read', 2 ** 64)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'read1', 0)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'read1', 1)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'read1', -1)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'readinto', bytearray('ab'))
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'readline', 0)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'readline', 2 ** 64)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', None)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', 0)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', -1)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', 2 ** 64)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', (), 256)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'truncate')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'write')
