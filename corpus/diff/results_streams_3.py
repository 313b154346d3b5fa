# Calls that succeed with ordinary values, so that each result shows the arithmetic behind it.
import _io
def show(v):
    kind = type(v)
    for name in 'getvalue', 'hexdigest', 'tobytes', 'random', 'flush':
        if hasattr(kind, name) and not hasattr(kind, 'raw') and not hasattr(kind, 'buffer'):
            return getattr(v, name)(), hasattr(kind, 'tell') and v.tell()
    if hasattr(kind, 'tell'):
        return v.tell(), v.seek(0), v.read(60)
    if hasattr(kind, 'next'):
        return [show(item) for _, item in zip(range(9), v)]
    if callable(v) or kind.__name__ in 'object module Struct UCD Dialect writer':
        return kind
    return (str(v) if kind is buffer else repr(v))[:400]
def call(o, name, *a):
    try:
        member = getattr(o, name)
        print show(member(*a) if callable(member) else member),
        print [show(v) for v in (o,) + a if type(v).__name__ not in 'module str unicode int long float tuple']
    except Exception as e:
        print type(e).__name__, e.args
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'readline', 2)
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'readline', None)
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'readlines')
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'readlines', 37)
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'readlines', 13)
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'readlines', None)
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'seek', 37)
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'seek', 13)
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'seek', 13, 1)
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'seek', 37, 1)
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'seekable')
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'tell')
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'truncate')
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'truncate', 37)
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'truncate', 13)
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'truncate', None)
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'writable')
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'write', bytearray(6))
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'write', 'new\ntext')
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'writelines', [u'a\n', u'bc'])
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'writelines', ['a\n', 'bc'])
call(_io.BufferedRandom(_io.BytesIO('first line\nsecond\r\nthird\rlast'), 7), 'writelines', 'new\ntext')
