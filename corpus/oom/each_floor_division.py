# Division rounds toward minus infinity, and the remainder has the divisor's sign.
import operator
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error
for kind in (int, long, float):
    for a in (7, -7, 6, 0):
        print [(kind(a) // b, kind(a) % b) for b in (2, -2, 3, -8)]
    for function in (operator.div, operator.floordiv, operator.truediv, operator.mod, divmod):
        show(function, kind(1), kind(0))
for a in (2 ** 128, -2 ** 128, 1 - 2 ** 128):
    print [divmod(a, b) for b in (2 ** 64, -2 ** 64 - 1, 2 ** 200, -3)]
print divmod(1e300, -1e-300), divmod(-1e-300, 1.0), -1 % float("inf"), 1 // 0.1
class Sub(long):
    pass
print [type(Sub(a) % b).__name__ for a, b in [(2, 5), (5, 2), (-2, 5), (0, -1), (2 ** 30, 2 ** 30 + 1)]]
# py27: each
