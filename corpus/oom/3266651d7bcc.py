# Old-style instances as containers and as numbers.

def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error

class Empty: pass
def having(**methods):
    item = Empty()
    item.__dict__.update(methods)
    return item
def show(*args):
    print args,
def giving(name, result):
    return having(**{name: lambda: result})
plain = having(__getitem__=show, __setitem__=show, __delitem__=show, __len__=lambda: 10)
plain[1:-2], plain[:], plain[::2]
plain[1:2] = 3
del plain[:4], plain['key']
sliced = having(__getslice__=show, __setslice__=show, __delslice__=show)
sliced[1:2] = sliced[3:]
del sliced[:5]
print
attempt("list(having(__getitem__='ab'.__getitem__))", "'b' in having(__getitem__='ab'.__getitem__)",
        "iter(Empty())", "1 in Empty()", "next(Empty())", "Empty()[0]", "Empty()[-1:]", "len(Empty())",
        "bool(Empty())", "int(Empty())", "float(Empty())", "[1][Empty()]", "hex(Empty())")
for result in 2, -1, 3L, 'a':
    attempt("len(giving('__len__', result))", "bool(giving('__len__', result))",
            "bool(giving('__nonzero__', result))", "hash(giving('__hash__', result))",
            "long(giving('__trunc__', result))", "iter(giving('__iter__', result))")
# py27: perturb=16 variant=9
