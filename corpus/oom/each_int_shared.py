# Only -5 to 256 are shared.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error
for value in (-6, -5, 0, 256, 257):
    print value, int(str(value)) is int(str(value)), value + 1000 - 1000 is value
big = 10 ** 6
print int(big) is big, +big is big, big.real is big, abs(big) is big, big << 0 is big
class Sub(int):
    pass
print type(Sub(3)).__name__, type(+Sub(3)).__name__, +Sub(3) is 3, Sub(3).__getnewargs__()
show(Sub, 2 ** 64)
show(Sub, "11", 2)
# py27: each
