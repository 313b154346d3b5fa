# pow() with two and three arguments.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error
for args in [(0, 0), (0L, 0), (2, -1), (-2L, 65), (7, 50), (0, -1), (-1, 10 ** 30 + 1), (0, 10 ** 30),
             (5, 0, 1), (5, 0, -3), (-5, 3, 7), (2 ** 62, 2, 3), (3, 10 ** 30, 2 ** 127 - 1), (3, 5, -2 ** 70),
             (1, -1, 1), (1, 1, 0), (1.0, 1, 1), (1, 1, 1.0), (1j, 1, 1), ("a", 1), (1, 1, "a"),
             (-8, 0.5), (1e300, 2), (-1, float("inf")), (float("nan"), 0), (0j, -1), (1j, 101), (1e300j, 2)]:
    show(pow, *args)
# py27: each
