# Calls that succeed with ordinary values, so that each result shows the arithmetic behind it.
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
call(buffer('0123456789abcdef', 3, 9), '__add__', 'x')
call(buffer('0123456789abcdef', 3, 9), '__add__', '345')
call(buffer('0123456789abcdef', 3, 9), '__add__', buffer('3456'))
call(buffer('0123456789abcdef', 3, 9), '__cmp__', buffer('3456'))
call(buffer('0123456789abcdef', 3, 9), '__getitem__', -3)
call(buffer('0123456789abcdef', 3, 9), '__getitem__', 3)
call(buffer('0123456789abcdef', 3, 9), '__getitem__', slice(2, 4))
call(buffer('0123456789abcdef', 3, 9), '__getslice__', 3, 37)
call(buffer('0123456789abcdef', 3, 9), '__getslice__', 2, 3)
call(buffer('0123456789abcdef', 3, 9), '__getslice__', True, 37)
call(buffer('0123456789abcdef', 3, 9), '__hash__')
call(buffer('0123456789abcdef', 3, 9), '__len__')
call(buffer('0123456789abcdef', 3, 9), '__mul__', 2)
call(buffer('0123456789abcdef', 3, 9), '__mul__', 0)
call(buffer('0123456789abcdef', 3, 9), '__mul__', True)
call(buffer('0123456789abcdef', 3, 9), '__rmul__', 5)
call(buffer('0123456789abcdef', 3, 9), '__rmul__', 1)
call(buffer('0123456789abcdef', 3, 9), '__rmul__', True)
call(buffer('0123456789abcdef', 3, 9), '__str__')
call(memoryview(bytearray('0123456789')), '__eq__', 'x')
call(memoryview(bytearray('0123456789')), '__eq__', buffer('3456'))
call(memoryview(bytearray('0123456789')), '__getitem__', 2)
call(memoryview(bytearray('0123456789')), '__getitem__', 3)
call(memoryview(bytearray('0123456789')), '__getitem__', slice(2, 4))
call(memoryview(bytearray('0123456789')), '__len__')
call(memoryview(bytearray('0123456789')), '__ne__', buffer('3456'))
call(memoryview(bytearray('0123456789')), '__ne__', 'x')
call(memoryview(bytearray('0123456789')), '__setitem__', 3, 'x')
call(memoryview(bytearray('0123456789')), '__setitem__', 8, 'x')
call(memoryview(bytearray('0123456789')), '__setitem__', slice(2, 4), 'ab')
call(memoryview(bytearray('0123456789')), 'format')
call(memoryview(bytearray('0123456789')), 'itemsize')
call(memoryview(bytearray('0123456789')), 'ndim')
call(memoryview(bytearray('0123456789')), 'readonly')
call(memoryview(bytearray('0123456789')), 'shape')
call(memoryview(bytearray('0123456789')), 'strides')
call(memoryview(bytearray('0123456789')), 'suboffsets')
call(memoryview(bytearray('0123456789')), 'tobytes')
call(memoryview(bytearray('0123456789')), 'tolist')
