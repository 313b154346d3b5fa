# cmath on both sides of its branch cuts, and at infinities.
import cmath


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error


inf = float("inf")
points = [0j, 1, 0.5 + 0.25j, complex(-2, 0.0), complex(-2, -0.0), 2j, 1e308 + 1e308j, complex(inf, 1), complex(1, inf)]
for name in ("sqrt", "exp", "log", "acos", "asinh", "atanh", "sin", "tanh", "phase", "polar"):
    for point in points:
        show(getattr(cmath, name), point)
show(cmath.log, 8, 2)
show(cmath.log, 8, 1)
show(cmath.rect, 1, inf)
show(cmath.rect, -inf, 0)
for name in ("acos", "acosh", "asin", "cosh", "sinh", "exp", "tanh", "phase"):
    for real, imag in [(inf, inf * 0), (-0.0, inf * 0), (inf * 0, -0.0), (-inf, -inf), (1e200, 0), (1e200, 1e-200)]:
        show(getattr(cmath, name), complex(real, imag))
