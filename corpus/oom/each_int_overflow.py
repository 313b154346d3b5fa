# An int becomes a long exactly where a C long overflows.
import sys
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error
top, bottom = sys.maxint, -sys.maxint - 1
for a, b in [(top, 1), (top, 0), (bottom, -1), (bottom, 1), (2 ** 62, -2), (2 ** 62, 2), (3037000500, 3037000500)]:
    print repr((a + b, a - b, a * b))
print repr((-bottom, abs(bottom), ~bottom, -top))
print repr((bottom // -1, bottom % -1, divmod(bottom, -1)))
for count in (0, 1, 62, 63, 64):
    print repr((1 << count, -1 << count, 0 << count, top >> count, bottom >> count))
for base in (2, -2, 3, 10):
    print repr([base ** exponent for exponent in (0, 18, 19, 39, 40, 62, 63, 64)])
print repr((int(top + 1), int(long(top)), int(long(bottom)), int(2.0 ** 63), int(-2.0 ** 63)))
show(lambda: 1 << -1)
show(lambda: 1 << 2 ** 70)
# py27: each
