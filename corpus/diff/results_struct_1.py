# Calls that succeed with ordinary values, so that each result shows the arithmetic behind it.
import _struct, marshal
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
call(_struct, 'Struct', '<hB')
call(_struct, '_clearcache')
call(_struct, 'calcsize', '>Lq')
call(_struct, 'calcsize', '@bd')
call(_struct, 'calcsize', '<hB')
call(_struct, 'pack', '@bd', -3, 37)
call(_struct, 'pack', '@bd', -3, 5)
call(_struct, 'pack', '@bd', 37, 5)
call(_struct, 'pack', '!4p?', '@bd', -3)
call(_struct, 'unpack', '>Lq', 'abcdefghijkl')
call(_struct, 'unpack', '<hB', '>Lq')
call(_struct, 'unpack', '<hB', 'abc')
call(_struct, 'unpack_from', '>Lq', 'abcdefghijkl')
call(_struct, 'unpack_from', '!4p?', 'abcdefg')
call(_struct, 'unpack_from', '<hB', 'abcdefghijkl')
call(_struct, 'unpack_from', '!4p?', bytearray(24))
call(_struct, 'unpack_from', '!4p?', 'abcdefghijkl', 5)
call(_struct, 'unpack_from', '!4p?', 'abcdefg', 1)
call(_struct, 'unpack_from', '<hB', 'abcdefghijkl', -3)
call(_struct, 'unpack_from', '!4p?', bytearray(24), 1)
call(_struct.Struct("<hB"), '__init__', '>Lq')
call(_struct.Struct("<hB"), 'format')
call(_struct.Struct("<hB"), 'pack', -3, 2)
call(_struct.Struct("<hB"), 'pack', -3, 5)
call(_struct.Struct("<hB"), 'pack_into', bytearray(24), 5, -3, 5)
call(_struct.Struct("<hB"), 'pack_into', bytearray(24), -3, -3, 2)
call(_struct.Struct("<hB"), 'size')
call(_struct.Struct("<hB"), 'unpack', '>Lq')
call(_struct.Struct("<hB"), 'unpack', 'abc')
call(_struct.Struct("<hB"), 'unpack_from', '>Lq')
call(_struct.Struct("<hB"), 'unpack_from', '!4p?')
call(_struct.Struct("<hB"), 'unpack_from', bytearray(24))
call(_struct.Struct("<hB"), 'unpack_from', 'abcdefghijkl', -3)
call(_struct.Struct("<hB"), 'unpack_from', 'abcdefghijkl', 5)
call(_struct.Struct("<hB"), 'unpack_from', bytearray(24), -3)
call(_struct.Struct(">f3s"), '__init__', '>Lq')
call(_struct.Struct(">f3s"), 'format')
call(_struct.Struct(">f3s"), 'pack', 37, '@bd')
call(_struct.Struct(">f3s"), 'pack', 37, 'abcdefg')
call(_struct.Struct(">f3s"), 'pack_into', bytearray(24), 0, 13, '<hB')
call(_struct.Struct(">f3s"), 'pack_into', bytearray(24), 2, -3, '@bd')
call(_struct.Struct(">f3s"), 'size')
call(_struct.Struct(">f3s"), 'unpack', 'abcdefg')
call(_struct.Struct(">f3s"), 'unpack_from', 'abcdefg')
call(_struct.Struct(">f3s"), 'unpack_from', 'abcdefghijkl', 5)
call(_struct.Struct(">f3s"), 'unpack_from', 'abcdefghijkl', 1)
call(marshal, 'dumps', 13)
call(marshal, 'dumps', 1)
call(marshal, 'dumps', -3)
call(marshal, 'dumps', 'abcdefghijkl', 13)
call(marshal, 'dumps', 'abcdefghijkl', 0)
call(marshal, 'dumps', 'abcdefg', 1)
