# Recursion, defaults, keywords, stars and closures.
import sys


def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def scale(value, factor=2, offset=0):
    return value * factor + offset


def logged(function):
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs)
    return wrapper


def adder(amount):
    return lambda value: value + amount


def main():
    wrapped = logged(scale)
    total = fibonacci(27)
    for i in xrange(150000):
        total += scale(i) + scale(i, offset=3) + wrapped(i, factor=5) + adder(i)(1)
    print total


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 16):
    main()
