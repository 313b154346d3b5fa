# What int(), long(), float() and complex() make of special methods.
import operator


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error


def offering(name, result):
    return type("Offer", (object,), {name: lambda self: result})()


for name in ("__int__", "__long__", "__float__", "__trunc__", "__complex__", "__index__"):
    for result in (1, 2 ** 70, 1.5, "text"):
        for function in (int, long, float, complex, operator.index, chr):
            show(function, offering(name, result))
show(int, bytearray(" 12"))
show(float, buffer("1.5"))
