# Dividing integers, and converting them to float, rounds correctly.
from operator import truediv


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error


for a, b in [(1, 3), (2 ** 53 + 1, 1), (2 ** 53 + 3, 1), (2 ** 106 + 2 ** 53 + 1, 2 ** 53), (10 ** 400, 10 ** 399),
             (1, 2 ** 1074), (1, 2 ** 1075), (3, 2 ** 1076), (-1, 10 ** 400), (0, -2 ** 70), (10 ** 400, 3)]:
    show(truediv, a, b)
for value in (2 ** 64 + 2 ** 11, 2 ** 64 + 2 ** 11 + 1, 2 ** 1024 - 2 ** 970 - 1, 2 ** 1024 - 2 ** 970):
    show(float, value)
