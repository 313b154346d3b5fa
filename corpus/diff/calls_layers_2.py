import __builtin__
import _io
class TupleChild(tuple): pass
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
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'readlines')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', None)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', 0)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', 1)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', -1)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', 2 ** 64)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', (), 256)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', frozenset('a'), OldNumber())
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', '', 3)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', 0, 2)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'seek', TupleChild([1]), 1)
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'truncate')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'write')
call(_io.BufferedReader(_io.BytesIO('ab\ncd'), 2), 'writelines', _io.BytesIO('a'))
attribute(_io.BufferedWriter(_io.BytesIO(), 2), '__class__')
call(_io.BufferedWriter(_io.BytesIO(), 2), '__class__', None)
call(_io.BufferedWriter(_io.BytesIO(), 2), '__class__', 0, -1, 1)
call(_io.BufferedWriter(_io.BytesIO(), 2), 'next')
call(_io.BufferedWriter(_io.BytesIO(), 2), 'read1')
call(_io.BufferedWriter(_io.BytesIO(), 2), 'readinto', bytearray('ab'))
call(_io.BufferedWriter(_io.BytesIO(), 2), 'readline', 0)
call(_io.BufferedWriter(_io.BytesIO(), 2), 'readline', 1)
call(_io.BufferedWriter(_io.BytesIO(), 2), 'readline', 2 ** 64)
call(_io.BufferedWriter(_io.BytesIO(), 2), 'readline', 2)
call(_io.BufferedWriter(_io.BytesIO(), 2), 'seek', -1, 2)
call(_io.BufferedWriter(_io.BytesIO(), 2), 'truncate', 1)
call(_io.BufferedWriter(_io.BytesIO(), 2), 'write', '')
call(_io.BufferedWriter(_io.BytesIO(), 2), 'write', 'a')
call(_io.BufferedWriter(_io.BytesIO(), 2), 'write', bytearray('ab'))
call(_io.BufferedWriter(_io.BytesIO(), 2), 'write', ' 12 ')
call(_io.BufferedWriter(_io.BytesIO(), 2), 'write', 'a\0b')
call(_io.BufferedWriter(_io.BytesIO(), 2), 'writelines', _io.BytesIO('a'))
attribute(_io.BufferedRandom(_io.BytesIO('ab\ncd')), '__class__')
call(_io.BufferedRandom(_io.BytesIO('ab\ncd')), '__class__', None)
call(_io.BufferedRandom(_io.BytesIO('ab\ncd')), 'next')
call(_io.BufferedRandom(_io.BytesIO('ab\ncd')), 'peek')
call(_io.BufferedRandom(_io.BytesIO('ab\ncd')), 'read', 1)
call(_io.BufferedRandom(_io.BytesIO('ab\ncd')), 'write', 'ascii')
attribute(_io.BufferedRWPair(_io.BytesIO('ab\ncd'), _io.BytesIO()), '__class__')
