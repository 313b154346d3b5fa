# A proxy stands for its object until that dies.
from _weakref import proxy

def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error

class Items(list): pass
class Number(float): pass
def function(x):
    return x + 1
items, number = Items([1, 2, 3]), Number(2.5)
p, n, f = proxy(items), proxy(number), proxy(function)
p.append(4)
p[0] = 9
p[1:2] = [7, 7]
del p[-1]
p.note = 'kept'
print p, items.note, type(p), type(f)
def uses():
    attempt("len(p)", "p[1:3]", "7 in p", "list(p)", "bool(p)", "p + [0]", "p == items", "hash(p)", "next(p)",
            "n * n", "1 - n", "-n", "int(n)", "pow(n, 2)", "divmod(n, 1)", "f(1)", "f.__name__", "str(n)")
uses()
del items, number, function
uses()
