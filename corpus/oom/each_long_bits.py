# Longs act as two's complement of endless width.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error
values = [0L, -1L, 2 ** 64 - 1, 2 ** 64, -2 ** 64, 1 - 2 ** 64, -2 ** 128, 0xf0f0 << 120]
for a in values:
    print [hex(a & b) for b in values]
    print [hex(a | b) for b in values]
    print [hex(a ^ b) for b in values]
    print hex(~a), [hex(a >> count) for count in (1, 63, 64, 65, 128, 999)], hex(a << 64), hex(a << 3)
show(lambda: 1L >> -1)
show(lambda: 1L & 1.0)
# py27: each
