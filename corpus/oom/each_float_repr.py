# repr gives the fewest digits that read back; str gives twelve.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error
for value in (0.0, -0.0, 0.1, 0.1 + 0.2, 1 / 3.0, 1e-4, 1e-5, 1e11, 123456789012.5, 1e15, 1e16, 1e22, 1e23,
              2.0 ** -44, 2.0 ** 89, 5e-324, 2.2250738585072014e-308, 1.7976931348623157e308, 1e999, 1e999 * 0):
    print repr(value), str(value), repr(complex(0, value)), complex(value, -value)
for text in ("1.", ".5", ".", "1e", "1e+2 ", "-InF", "infinit", "+nan", "0x1", "1_0", "1\0", "1e400", "1e-400",
             "9007199254740993", "9007199254740993." + "0" * 900 + "1", "0." + "0" * 400 + "1e401", u"\u0661.5"):
    show(float, text)
show(float, None)
# py27: each
