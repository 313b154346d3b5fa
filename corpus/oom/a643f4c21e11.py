# Equal numbers hash alike, and comparisons between kinds are exact.


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error


inf = float("inf")
for value in (-1, 2 ** 63, 2 ** 64 - 1, 2 ** 64, -2 ** 64, 2 ** 200, 0.5, -1e-300, 1e300, inf, -inf, 1.5 + 2j):
    print hash(value), hash(value + 0j), hash(value * 1.0)
for integer in (2 ** 53 + 1, 2 ** 63 - 1, 2 ** 200 + 1, 10 ** 400, -10 ** 400):
    print [cmp(integer, real) for real in (2.0 ** 53, 2.0 ** 63, 2.0 ** 200, 0.5, inf, -inf)]
print 2 ** 53 + 1 == complex(2 ** 53), inf * 0 == inf * 0, inf * 0 < 10 ** 400, inf * 0 != 1
print {1: "a", 1.0: "b", 1L: "c", True: "d", 1 + 0j: "e", 2.5: 0, 2 ** 70: 0}
show(lambda: 1j < 1)
# py27: perturb=6 variant=1
