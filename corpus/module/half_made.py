import _struct
x = _struct.Struct.__new__(_struct.Struct)
try: x.pack(1)
except Exception: pass
