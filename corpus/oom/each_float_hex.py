# Hexadecimal floats and exact ratios.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error
for value in (0.0, -0.0, 1.0, -0.1, 5e-324, 1e30, 2.0 ** -62, 2.0 ** -63, float("inf"), float("nan")):
    print value.hex(), value.is_integer()
    show(value.as_integer_ratio)
for text in ("1", " -0X.8P+1 ", "0x", "1p", "1p-1074", "1p-1075", "3p-1076", "1.00000000000008", "1.00000000000018",
             "1.000000000000080000001", "1.fffffffffffff8p1023", "0p99999999999999999999", "-Infinity", "1 1"):
    show(float.fromhex, text)
# py27: each
