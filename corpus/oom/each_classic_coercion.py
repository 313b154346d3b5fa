# Old-style operators go through __coerce__ first.
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
class Number:
    def __init__(self, value):
        self.value = value
    def __coerce__(self, other):
        print 'coerce',
        return self.value, other
class Wrapping:
    def __coerce__(self, other):
        return self, [other]
    def __add__(self, other):
        return 'add', other
    def __rmul__(self, other):
        return 'rmul', other
    def __isub__(self, other):
        return 'isub', other
class Broken:
    def __coerce__(self, other):
        return 1
class Ordered:
    def __init__(self, answer):
        self.__cmp__ = lambda other: answer
class Rich:
    def __lt__(self, other):
        return 'lt'
def subtract_in_place(a, b):
    a -= b
    return a
attempt("Number(7) - 2", "2 - Number(7)", "Number(2) ** Number(3)", "divmod(Number(7), 2)",
        "subtract_in_place(Number(5), 1)", "Number('a') + 1", "cmp(Number(1), 2)", "Number(2) == 2",
        "Wrapping() + 1", "2 * Wrapping()", "subtract_in_place(Wrapping(), 3)", "Wrapping() / 1", "Broken() + 1",
        "pow(Wrapping(), 1, 2)", "cmp(Ordered(-9), 0)", "cmp(0, Ordered(-9))", "cmp(Ordered('a'), 0)",
        "hash(Ordered(0))", "Rich() < 1", "1 > Rich()", "-Rich()")
# py27: each
