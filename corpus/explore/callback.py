# explore: _struct.Struct $r.pack
import _struct
class Any(object):
    def __index__(self): return hook(1, 100)
a = _struct.Struct('III'.lower())
a.pack(Any(), 1, 1)
