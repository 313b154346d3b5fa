# A struct sequence acts like a tuple without being one.
import sys


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error


Info = type(sys.long_info)
info = Info((1, [2]))
print info, len(info), info[-1], info[::-1], info[1:], info + (3,), info * 2, 1 in info, isinstance(info, tuple)
print info == (1, [2]), info < (2,), hash(Info("ab")) == hash(("a", "b")), info.__reduce__()[1]
print Info.n_fields, Info.n_sequence_fields, Info.n_unnamed_fields, Info(["x" * 400] * 2)
print sys.float_info
show(Info, (1,))
show(Info, 1)
show(Info, (1, 2), 3)
show(info.__getitem__, 2)
show(info.__getitem__, "a")
show(setattr, info, "sizeof_digit", 1)
show(type(sys.version_info))
# py27: perturb=16 variant=7
