# py27: each
import array
import sys
maxint = sys.maxint
class IntChild(int): pass
class LongChild(long): pass
class UnicodeChild(unicode): pass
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
Int = answering('Int', New, int=2)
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
call(bytearray(), 'extend', u'\xe9')
call(bytearray(), 'extend', ())
call(bytearray(), 'extend', [3, 1, 2])
call(bytearray(), 'extend', {'a': 1})
call(bytearray(), 'fromhex', None)
call(bytearray(), 'fromhex', '')
call(bytearray(), 'fromhex', 'a')
call(bytearray(), 'fromhex', bytearray('ab'))
call(bytearray(), 'fromhex', 'ab')
call(bytearray(), 'fromhex', ' 12 ')
call(bytearray(), 'fromhex', memoryview('ab'))
call(bytearray(), 'fromhex', array.array('i', [1, 2]))
call(bytearray(), 'insert', 1, [3, 1, 2])
call(bytearray(), 'insert', LongChild(2), IntChild(2))
call(bytearray(), 'insert', -7, OldNumber())
call(bytearray(), 'join', '')
call(bytearray(), 'join', 'a')
call(bytearray(), 'join', u'\xe9')
call(bytearray(), 'lstrip', 0)
call(bytearray(), 'partition', None)
call(bytearray(), 'partition', '')
call(bytearray(), 'partition', 'a')
call(bytearray(), 'pop')
call(bytearray(), 'pop', 0)
call(bytearray(), 'remove', None)
call(bytearray(), 'remove', 0)
call(bytearray(), 'reverse')
call(bytearray(), 'translate', None)
call(bytearray(' aB\tab\n\xe9'), '__delitem__', 0)
call(bytearray(' aB\tab\n\xe9'), '__delitem__', slice(None, None, -2))
call(bytearray(' aB\tab\n\xe9'), '__format__', u'\xe9')
call(bytearray(' aB\tab\n\xe9'), '__getitem__', slice(1, None))
call(bytearray(' aB\tab\n\xe9'), '__iadd__', '')
call(bytearray(' aB\tab\n\xe9'), '__imul__', 3)
call(bytearray(' aB\tab\n\xe9'), '__imul__', maxint)
call(bytearray(' aB\tab\n\xe9'), '__mul__', maxint)
call(bytearray(' aB\tab\n\xe9'), '__setitem__', 5L, Int())
call(bytearray(' aB\tab\n\xe9'), '__setitem__', slice(1, None), UnicodeChild('a'))
call(bytearray(' aB\tab\n\xe9'), '__setitem__', IntChild(2), 'a')
call(bytearray(' aB\tab\n\xe9'), 'decode', 'ascii', 'replace')
call(bytearray(' aB\tab\n\xe9'), 'partition', 'a')
call(bytearray(' aB\tab\n\xe9'), 'pop')
call(bytearray(' aB\tab\n\xe9'), 'remove', 'a')
call(bytearray(' aB\tab\n\xe9'), 'reverse')
call(bytearray(' aB\tab\n\xe9'), 'rsplit', None, 2)
