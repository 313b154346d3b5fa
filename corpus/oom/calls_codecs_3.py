# py27: each
import _codecs
import _sha256
import _sha512
import _weakref
import marshal
class DictChild(dict): pass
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
call(_codecs, 'utf_7_encode', '')
call(_codecs, 'utf_7_encode', 'a')
call(_codecs, 'utf_7_encode', u'\xe9')
call(_codecs, 'utf_7_encode', 'ab')
call(_codecs, 'utf_7_encode', 'a\0b')
call(_codecs, 'utf_7_encode', u'\U0001f600\ud800')
call(_codecs, 'utf_7_encode', '\\u12\\x\\N{DASH}')
call(_codecs, 'utf_7_encode', '+AGE-+')
call(_codecs, 'utf_8_decode', '\xff')
call(_codecs, 'utf_8_decode', '\xe2\x82')
call(_weakref, '_remove_dead_weakref', {'a': 1}, 'a\0b')
call(_weakref, '_remove_dead_weakref', DictChild(a=1), {'a': 1})
call(_weakref, 'getweakrefcount', None)
call(_weakref, 'getweakrefcount', lambda *given: given)
call(marshal, 'dump', 2, 1.5 - 2j)
call(marshal, 'load', None)
call(marshal, 'loads', '')
call(marshal, 'loads', 'a')
call(marshal, 'loads', 'i\1\0\0\0')
call(marshal, 'loads', '[\1\0\0\0N')
call(marshal, 'loads', 'l\1\0\0\0\0\0')
call(_sha256, 'sha256')
call(_sha512, 'sha512')
