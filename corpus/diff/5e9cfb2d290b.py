# Which operand's method is tried first, coercion, and the sequence fallbacks.
import operator


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error


class Base(object):
    def __add__(self, other):
        print "Base.add"
        return NotImplemented

    def __radd__(self, other):
        print "Base.radd"
        return NotImplemented


class Derived(Base):
    def __radd__(self, other):
        print "Derived.radd"
        return NotImplemented


class Old:
    def __coerce__(self, other):
        print "coerce", other
        return 2, other


for left, right in [(Base(), Derived()), (Derived(), Base()), (Base(), Base()), (1, Base()), ([], Base())]:
    show(operator.add, left, right)
for function in (operator.sub, operator.imul, pow, divmod):
    show(function, Old(), 5)
    show(function, 5.0, Old())
    show(function, [1], 2)
    show(function, 2L, "ab")
    show(function, (), 1.5)
print coerce(1, 2L), coerce(1L, 2.0), coerce(1j, 2)
