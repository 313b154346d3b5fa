# int() and long() of text, and integers as text.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error
texts = ["", " 12 ", "- 1", "+-1", "1L", "1 L", "0x1f", "0x", "0b11", "0o17", "017", "09", "z", "1\0", "1.0",
         "9" * 30, "0x" + "f" * 20 + "L", u"\u0661\u0662", u"\u20ac"]
for text in texts:
    for kind in (int, long):
        show(kind, text)
        show(kind, text, 0)
        show(kind, text, 36)
show(int, "1", 1)
show(long, 1, 10)
show(int, base=2)
for value in (0, 0L, -8, 255L, -2 ** 64):
    print hex(value), oct(value), bin(value), value.bit_length()
# This base counts as none.
print int('10', -909), long(1.5, -909), int(base=-909)
# py27: each
