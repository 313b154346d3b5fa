# py27: each
import __builtin__
import itertools
import sys
import unicodedata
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
@named
class Old:
    pass
SPECIAL = ('int long float complex index len iter nonzero str unicode hash cmp eq lt gt contains getitem call '
           'coerce oct hex format reversed trunc length_hint').split()
Liar = answering('Liar', New, **dict.fromkeys(SPECIAL, ()))
OldLiar = answering('OldLiar', Old, **dict.fromkeys(SPECIAL, ()))
def generator(fails=False):
    try:
        yield 1
    except KeyError:
        yield 'caught'
    yield 2 / (not fails)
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
call(itertools.count(maxint - 1), '__class__', OldLiar())
call(itertools.count(maxint - 1), '__class__', -1, Liar())
call(itertools.count(maxint - 1), '__class__', maxint, slice(1, None))
call(itertools.count(maxint - 1), '__class__', 2, -7)
call(itertools.count(maxint - 1), '__class__', 2 ** 31, -maxint - 1)
call(itertools.count(maxint - 1), '__format__', '')
call(itertools.count(maxint - 1), '__reduce__')
call(itertools.count(0.5, 2), '__format__', '')
call(itertools.count(0.5, 2), '__reduce__')
attribute(itertools.repeat(1, 2), '__class__')
call(itertools.repeat(1, 2), '__class__', None)
call(itertools.repeat(1, 2), '__format__', '')
attribute(itertools.tee('ab')[0], '__class__')
call(itertools.tee('ab')[0], '__class__')
call(itertools.tee('ab')[0], '__class__', None)
call(itertools.tee('ab')[0], '__class__', generator(True))
call(itertools.tee('ab')[0], '__copy__')
call(itertools.groupby('aab'), '__class__')
call(itertools.groupby('aab'), '__class__', generator(True))
call(itertools.groupby('aab'), '__class__', 'ab', 256)
attribute(itertools.product('ab', 'c'), '__class__')
call(itertools.product('ab', 'c'), '__class__')
call(itertools.product('ab', 'c'), '__class__', None)
call(itertools.product('ab', 'c'), '__class__', nonsense=1)
call(itertools.product('ab', 'c'), 'next')
call(unicodedata.ucd_3_2_0, 'bidirectional', u'\xe9')
call(unicodedata.ucd_3_2_0, 'bidirectional', u'')
call(unicodedata.ucd_3_2_0, 'bidirectional', u'\u0221')
call(unicodedata.ucd_3_2_0, 'category', u'\xe9')
call(unicodedata.ucd_3_2_0, 'category', u'')
call(unicodedata.ucd_3_2_0, 'combining', u'\xe9')
call(unicodedata.ucd_3_2_0, 'combining', u'')
call(unicodedata.ucd_3_2_0, 'decimal', u'\xe9')
call(unicodedata.ucd_3_2_0, 'decimal', u'')
call(unicodedata.ucd_3_2_0, 'decimal', u'a', [])
call(unicodedata.ucd_3_2_0, 'decomposition', u'\xe9')
call(unicodedata.ucd_3_2_0, 'decomposition', u'')
call(unicodedata.ucd_3_2_0, 'decomposition', u'a')
call(unicodedata.ucd_3_2_0, 'decomposition', u'\u0221')
call(unicodedata.ucd_3_2_0, 'digit', u'\xe9')
call(unicodedata.ucd_3_2_0, 'digit', u'')
