# Making complex numbers, and their arithmetic.
import operator
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error
for text in ("1", "j", "-J", "1+j", " ( 1e3-2.5j ) ", "nan+infj", "1 + 2j", "(1", "1+2", "", "1j+1", u"2j"):
    show(complex, text)
for args in [(), (1j, 1j), (-0.0, -0.0), (2 ** 70, True), ("1", 1), (1, "1"), (None,), (10 ** 400,)]:
    show(complex, *args)
for function in (operator.add, operator.mul, operator.div, operator.mod, operator.floordiv, divmod, pow):
    show(function, 3 + 4j, 1 - 2j)
    show(function, 1e200 + 1e200j, 2)
    show(function, 1j, 0)
for function in (abs, int, long, float, operator.neg, complex.conjugate):
    show(function, 1.7e308 + 1.7e308j)
# py27: each
