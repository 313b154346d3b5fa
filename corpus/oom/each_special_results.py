# What special methods of new-style classes may return.
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
def having(name, result):
    return type('C', (object,), {name: lambda self, *args: result})()
for result in 3, -1, 2 ** 70, 'text', None, True:
    print '--', repr(result)
    attempt("len(having('__len__', result))", "hash(having('__hash__', result))",
            "bool(having('__nonzero__', result))", "cmp(having('__cmp__', result), 0)",
            "cmp(0, having('__cmp__', result))", "0 in having('__contains__', result)",
            "repr(having('__repr__', result))", "iter(having('__iter__', result))",
            "coerce(having('__coerce__', result), 1)")
class Unhashable(object):
    __hash__ = None
class Indexed(object):
    def __getitem__(self, index):
        return 'abc'[index]
    def __getslice__(self, low, high):
        return low, high
    def __len__(self):
        return 3
attempt("hash(Unhashable())", "list(Indexed())", "'c' in Indexed()", "Indexed()[-2:]", "Indexed()[::2]",
        "list(reversed(Indexed()))", "next(Indexed())", "list.__hash__")
# py27: each
