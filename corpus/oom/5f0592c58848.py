# Packing and unpacking in each byte order.
import _struct


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error


for order in ("", "<", ">"):
    packed = _struct.pack(order + "bHxq?f 3s4p2c", -1, 513, -2, [0], 1.5, "abcd", "abcd", "x", "y")
    print repr(packed), _struct.unpack(order + "bHxq?f 3s4p2c", packed)
    for code in "bBhHIqQ":
        for value in (-1, 2 ** 16, 2 ** 63):
            show(_struct.pack, order + code, value)
    show(_struct.pack, order + "f", 1e300)
target = bytearray("......")
_struct.pack_into(">xh", target, -4, 0x4142)
print repr(target), _struct.Struct(">h").unpack_from(target, offset=3)
show(_struct.pack_into, "h", target, 5, 1)
show(_struct.unpack, "h", "a")
show(_struct.pack, "2b", 1)
show(_struct.calcsize, "3 b")
show(_struct.calcsize, "9" * 19 + "h")
show(_struct.pack_into, "h", u"ab", 0, 1)
# py27: perturb=16 variant=10
