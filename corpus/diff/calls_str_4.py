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
call(' aB\tab\n\xe9', '__getslice__', 7, 0L)
call(' aB\tab\n\xe9', '__getslice__', 3, OldNumber())
call(' aB\tab\n\xe9', '__lt__', ' 12 ')
call(' aB\tab\n\xe9', '__mod__', ())
call(' aB\tab\n\xe9', '__mul__', 0)
call(' aB\tab\n\xe9', '__mul__', maxint)
call(' aB\tab\n\xe9', '__mul__', 255)
call(' aB\tab\n\xe9', '_formatter_parser')
call(' aB\tab\n\xe9', 'capitalize')
call(' aB\tab\n\xe9', 'center', -maxint - 1)
call(' aB\tab\n\xe9', 'count', 'a')
call(' aB\tab\n\xe9', 'count', bytearray('ab'))
call(' aB\tab\n\xe9', 'count', ' 12 ')
call(' aB\tab\n\xe9', 'count', 'b')
call(' aB\tab\n\xe9', 'count', 'replace')
call(' aB\tab\n\xe9', 'count', 'ab' * 128, 1, 7)
call(' aB\tab\n\xe9', 'decode')
call(' aB\tab\n\xe9', 'decode', 'utf-8')
call(' aB\tab\n\xe9', 'decode', 'utf-16')
call(' aB\tab\n\xe9', 'decode', 'ascii', u'b')
call(' aB\tab\n\xe9', 'encode')
call(' aB\tab\n\xe9', 'encode', 'utf-8')
call(' aB\tab\n\xe9', 'encode', 'utf-16')
call(' aB\tab\n\xe9', 'endswith', 'a')
call(' aB\tab\n\xe9', 'endswith', u'\xe9')
call(' aB\tab\n\xe9', 'endswith', 'a\0b')
call(' aB\tab\n\xe9', 'endswith', 'replace')
call(' aB\tab\n\xe9', 'expandtabs')
call(' aB\tab\n\xe9', 'expandtabs', 0)
call(' aB\tab\n\xe9', 'expandtabs', 1)
call(' aB\tab\n\xe9', 'expandtabs', -1)
call(' aB\tab\n\xe9', 'find', 'a')
call(' aB\tab\n\xe9', 'find', ' 12 ')
call(' aB\tab\n\xe9', 'format')
call(' aB\tab\n\xe9', 'isalnum')
call(' aB\tab\n\xe9', 'isalpha')
call(' aB\tab\n\xe9', 'isdigit')
call(' aB\tab\n\xe9', 'islower')
call(' aB\tab\n\xe9', 'isspace')
call(' aB\tab\n\xe9', 'join', 'ab')
call(' aB\tab\n\xe9', 'join', u'a\0')
call(' aB\tab\n\xe9', 'lower')
call(' aB\tab\n\xe9', 'lstrip')
call(' aB\tab\n\xe9', 'lstrip', '')
call(' aB\tab\n\xe9', 'lstrip', u'\xe9')
call(' aB\tab\n\xe9', 'partition', 'a')
call(' aB\tab\n\xe9', 'partition', ' ')
call(' aB\tab\n\xe9', 'replace', 'a', 'utf-8')
call(' aB\tab\n\xe9', 'replace', '', buffer('ab'))
call(' aB\tab\n\xe9', 'replace', 'ignore', u'\U0001f600\ud800')
call(' aB\tab\n\xe9', 'replace', 'b', ' 12 ')
call(' aB\tab\n\xe9', 'replace', '', '\xff')
call(' aB\tab\n\xe9', 'replace', 'a', '\xff')
call(' aB\tab\n\xe9', 'replace', 'replace', 'hex', 1)
call(' aB\tab\n\xe9', 'replace', 'a', '', 3)
call(' aB\tab\n\xe9', 'replace', 'b', 'ab' * 128, 7)
call(' aB\tab\n\xe9', 'rfind', 'a')
call(' aB\tab\n\xe9', 'rfind', bytearray('ab'))
call(' aB\tab\n\xe9', 'rfind', ' 12 ')
call(' aB\tab\n\xe9', 'rfind', 'replace')
call(' aB\tab\n\xe9', 'rsplit')
call(' aB\tab\n\xe9', 'rsplit', 'a')
call(' aB\tab\n\xe9', 'rsplit', bytearray('ab'))
call(' aB\tab\n\xe9', 'rstrip')
call(' aB\tab\n\xe9', 'rstrip', '')
call(' aB\tab\n\xe9', 'split')
call(' aB\tab\n\xe9', 'split', 'a')
