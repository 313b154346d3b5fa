# bool is an int whose logic stays bool.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error
for a in (False, True):
    print [(a & b, a | b, a ^ b) for b in (False, True, 1, 1L)]
    print repr((+a, -a, ~a, abs(a), a + a, a.real, a.__index__(), long(a), float(a), hex(a)))
    print format(a), format(a, "3"), "%s %d" % (a, a)
print bool(), bool(x=[]), bool(float("nan")), bool(0j), bool(2 ** 64)
show(bool, 1, 2)
show(type, "Sub", (bool,), {})
# py27: each
