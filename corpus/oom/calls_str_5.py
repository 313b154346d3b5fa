# py27: each
import sys
maxint = sys.maxint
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
call(' aB\tab\n\xe9', 'capitalize')
call(' aB\tab\n\xe9', 'center', -maxint - 1)
call(' aB\tab\n\xe9', 'count', 'a')
call(' aB\tab\n\xe9', 'count', bytearray('ab'))
call(' aB\tab\n\xe9', 'decode')
call(' aB\tab\n\xe9', 'decode', 'utf-8')
call(' aB\tab\n\xe9', 'decode', 'utf-16')
call(' aB\tab\n\xe9', 'decode', 'ascii', u'b')
call(' aB\tab\n\xe9', 'encode')
call(' aB\tab\n\xe9', 'encode', 'utf-8')
call(' aB\tab\n\xe9', 'encode', 'utf-16')
call(' aB\tab\n\xe9', 'endswith', 'a')
call(' aB\tab\n\xe9', 'endswith', u'\xe9')
call(' aB\tab\n\xe9', 'expandtabs')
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
call(' aB\tab\n\xe9', 'replace', 'a', 'utf-8')
call(' aB\tab\n\xe9', 'replace', '', buffer('ab'))
call(' aB\tab\n\xe9', 'replace', 'ignore', u'\U0001f600\ud800')
call(' aB\tab\n\xe9', 'replace', 'a', '\xff')
call(' aB\tab\n\xe9', 'replace', 'a', '', 3)
call(' aB\tab\n\xe9', 'rfind', 'a')
call(' aB\tab\n\xe9', 'rfind', bytearray('ab'))
call(' aB\tab\n\xe9', 'rsplit')
call(' aB\tab\n\xe9', 'rsplit', 'a')
call(' aB\tab\n\xe9', 'rstrip')
call(' aB\tab\n\xe9', 'rstrip', '')
call(' aB\tab\n\xe9', 'split')
call(' aB\tab\n\xe9', 'split', 'a')
call(' aB\tab\n\xe9', 'splitlines')
call(' aB\tab\n\xe9', 'startswith', ' 12 ')
call(' aB\tab\n\xe9', 'startswith', ' ')
call(' aB\tab\n\xe9', 'swapcase')
call(' aB\tab\n\xe9', 'title')
