# round() takes an exact half away from zero.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error
for value in (0.5, -2.5, 0.125, 0.375, 2.675, 0.285, 25.0, -95.0, 999.5, 2.0 ** 50 + 0.25, 5e-324, 1e22, -0.01):
    print [round(value, digits) for digits in (-400, -3, -2, -1, 0, 1, 2, 323, 324, 10 ** 30)]
show(round, 1.7e308, -308)
show(round, float("inf"), 2)
show(round, 1.5, 1.0)
show(round, 10 ** 400)
# py27: each
