# math raises where C gives a NaN or an infinity.
import math


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error


inf = float("inf")
for name in ("acosh", "atanh", "ceil", "exp", "log", "log1p", "sin", "sqrt", "frexp", "modf", "trunc", "factorial"):
    for value in (0, -1, 1.0, 21, 710.5, -inf, inf * 0):
        show(getattr(math, name), value)
for args in [(0, -1), (-1, 0.5), (1e300, 2), (1, 0), (inf, 2)]:
    for function in (math.pow, math.fmod, math.log, math.ldexp):
        show(function, *args)
show(math.log10, 10 ** 400)
for values in ([0.1] * 10, [1e100, 1, -1e100], [2.0 ** 53, 1, 1e-99], [1e308, 1e308], [inf, -inf], [inf, 1], "a"):
    show(math.fsum, values)
show(math.hypot, 1j, None)
