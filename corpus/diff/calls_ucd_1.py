import __builtin__
import unicodedata
class LongChild(long): pass
class UnicodeChild(unicode): pass
def named(kind):
    kind.__repr__ = lambda self: kind.__name__ + '()'
    kind.__hash__ = lambda self: len(kind.__name__)
    return kind
@named
class Old:
    pass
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
call(unicodedata.ucd_3_2_0, 'bidirectional', u'a\0')
call(unicodedata.ucd_3_2_0, 'bidirectional', u'\u0221')
call(unicodedata.ucd_3_2_0, 'category', u'\xe9')
call(unicodedata.ucd_3_2_0, 'category', u'')
call(unicodedata.ucd_3_2_0, 'category', u'a\0')
call(unicodedata.ucd_3_2_0, 'combining', u'\xe9')
call(unicodedata.ucd_3_2_0, 'combining', u'')
call(unicodedata.ucd_3_2_0, 'combining', u'a\0')
call(unicodedata.ucd_3_2_0, 'decimal', u'\xe9')
call(unicodedata.ucd_3_2_0, 'decimal', u'')
call(unicodedata.ucd_3_2_0, 'decimal', u'a\0')
call(unicodedata.ucd_3_2_0, 'decimal', u'a', [])
call(unicodedata.ucd_3_2_0, 'decomposition', u'\xe9')
call(unicodedata.ucd_3_2_0, 'decomposition', u'')
call(unicodedata.ucd_3_2_0, 'decomposition', u'a')
call(unicodedata.ucd_3_2_0, 'decomposition', u'a\0')
call(unicodedata.ucd_3_2_0, 'decomposition', u'\u0221')
call(unicodedata.ucd_3_2_0, 'digit', u'\xe9')
call(unicodedata.ucd_3_2_0, 'digit', u'')
call(unicodedata.ucd_3_2_0, 'digit', u'a\0')
call(unicodedata.ucd_3_2_0, 'digit', u'\u0221', -7)
call(unicodedata.ucd_3_2_0, 'east_asian_width', u'\xe9')
call(unicodedata.ucd_3_2_0, 'east_asian_width', u'')
call(unicodedata.ucd_3_2_0, 'east_asian_width', u'a\0')
call(unicodedata.ucd_3_2_0, 'lookup', '')
call(unicodedata.ucd_3_2_0, 'lookup', 'a')
call(unicodedata.ucd_3_2_0, 'lookup', 'ab')
call(unicodedata.ucd_3_2_0, 'lookup', 'a\0b')
call(unicodedata.ucd_3_2_0, 'lookup', '\xff')
call(unicodedata.ucd_3_2_0, 'mirrored', u'\xe9')
call(unicodedata.ucd_3_2_0, 'mirrored', u'')
call(unicodedata.ucd_3_2_0, 'mirrored', u'a\0')
call(unicodedata.ucd_3_2_0, 'name', u'\xe9')
call(unicodedata.ucd_3_2_0, 'name', u'')
call(unicodedata.ucd_3_2_0, 'name', u'a\0')
call(unicodedata.ucd_3_2_0, 'name', u'\u0221')
call(unicodedata.ucd_3_2_0, 'name', u'\u0221', u'\xbd')
call(unicodedata.ucd_3_2_0, 'normalize', 'ab', u'')
call(unicodedata.ucd_3_2_0, 'normalize', UnicodeChild('a'), u'\U0001f600\ud800')
call(unicodedata.ucd_3_2_0, 'normalize', 'NFKC', u'\u0221')
call(unicodedata.ucd_3_2_0, 'numeric', u'\xe9')
call(unicodedata.ucd_3_2_0, 'numeric', u'')
call(unicodedata.ucd_3_2_0, 'numeric', u'a\0')
call(unicodedata.ucd_3_2_0, 'numeric', u'\xbd')
call(unicodedata.ucd_3_2_0, 'numeric', u'\xe9', iter('ab'))
attribute(unicodedata.ucd_3_2_0, 'unidata_version')
call(__builtin__, 'IndentationError', 2, '1 + 1')
call(__builtin__, 'abs', None)
call(__builtin__, 'abs', 0)
call(__builtin__, 'abs', Old())
call(__builtin__, 'abs', -2 ** 31 - 1)
call(__builtin__, 'all', None)
call(__builtin__, 'all', '')
call(__builtin__, 'all', 'a')
call(__builtin__, 'all', xrange(3))
call(__builtin__, 'any', None)
call(__builtin__, 'any', '')
call(__builtin__, 'any', 'a')
call(__builtin__, 'any', xrange(3))
call(__builtin__, 'apply', None)
call(__builtin__, 'apply', [3, 1, 2], LongChild(2))
call(__builtin__, 'apply', 0j, KeyError(1))
