# py27: each
import __builtin__
import array
import cStringIO
import sys
maxint = sys.maxint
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
class New(object):
    pass
@named
class Old:
    pass
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
OldNumber = answering('OldNumber', Old, int=2, long=2L, float=2.5, index=2, complex=1j, trunc=2)
Raiser = answering('Raiser', New, **dict.fromkeys(SPECIAL, ZeroDivisionError('raised')))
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
call(array.array('f', [1.5]), 'append', FloatChild(2))
attribute(array.array('L', [1]), '__add__')
call(array.array('L', [1]), '__eq__', array.array('i', [1]))
call(array.array('L', [1]), 'append', -1)
call(array.array('L', [1]), 'append', 2 ** 64)
call(array.array('L', [1]), 'append', 0L)
call(array.array('L', [1]), 'append', -10 ** 30)
attribute(cStringIO.StringIO('ab\ncd'), '__class__')
call(cStringIO.StringIO('ab\ncd'), '__delattr__', u'x\r\ny')
call(cStringIO.StringIO('ab\ncd'), 'close')
attribute(cStringIO.StringIO('ab\ncd'), 'closed')
call(cStringIO.StringIO('ab\ncd'), 'flush')
call(cStringIO.StringIO('ab\ncd'), 'getvalue', None)
call(cStringIO.StringIO('ab\ncd'), 'getvalue', 1)
call(cStringIO.StringIO('ab\ncd'), 'getvalue', Raiser())
call(cStringIO.StringIO('ab\ncd'), 'isatty')
call(cStringIO.StringIO('ab\ncd'), 'next')
call(cStringIO.StringIO('ab\ncd'), 'read')
call(cStringIO.StringIO('ab\ncd'), 'read', 0)
call(cStringIO.StringIO('ab\ncd'), 'readline')
call(cStringIO.StringIO('ab\ncd'), 'readline', 0)
call(cStringIO.StringIO('ab\ncd'), 'readlines')
call(cStringIO.StringIO('ab\ncd'), 'readlines', 1)
call(cStringIO.StringIO('ab\ncd'), 'reset')
call(cStringIO.StringIO('ab\ncd'), 'seek', 0)
call(cStringIO.StringIO('ab\ncd'), 'seek', 5L, OldNumber())
call(cStringIO.StringIO('ab\ncd'), 'seek', -maxint - 1, 1)
call(cStringIO.StringIO('ab\ncd'), 'tell')
call(cStringIO.StringIO('ab\ncd'), 'truncate')
call(cStringIO.StringIO('ab\ncd'), 'truncate', -1)
attribute(written(cStringIO.StringIO(), 'ab\ncd'), '__class__')
call(written(cStringIO.StringIO(), 'ab\ncd'), 'close')
attribute(written(cStringIO.StringIO(), 'ab\ncd'), 'softspace', None)
attribute(written(cStringIO.StringIO(), 'ab\ncd'), 'softspace', 0)
attribute(written(cStringIO.StringIO(), 'ab\ncd'), 'softspace', -maxint - 1)
call(written(cStringIO.StringIO(), 'ab\ncd'), 'write', '')
call(written(cStringIO.StringIO(), 'ab\ncd'), 'writelines', None)
call(written(cStringIO.StringIO(), 'ab\ncd'), 'writelines', '')
call(written(cStringIO.StringIO(), 'ab\ncd'), 'writelines', 'a')
