# Native slots seen as special methods.
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
print int.__add__, str.join, type.__dict__['__name__'], dict.__dict__['fromkeys'], len
print type((1).__add__), (1).__add__.__name__, (1).__add__.__self__, int.__add__.__objclass__
items = [1, 2, 3]
print items.append == items.append, items.append == [].append, (1).__add__ == (1).__add__
attempt("(1).__add__(2)", "(1).__add__(2.0)", "(7).__rsub__(2)", "(2).__pow__(5, 7)", "(1).__add__()",
        "(1).__neg__(1)", "(1).__pow__()", "(1).__pow__(1, 2, 3)", "(1).__add__(x=1)", "int.__add__()",
        "int.__add__('a', 1)", "int.__add__.__get__('a')", "int.__add__.__get__(None, None)",
        "int.__add__.__get__(4)(5)", "(1).__cmp__(2)", "(1).__cmp__('a')", "(1).__coerce__(2)",
        "(1).__coerce__('a')", "items.__getslice__(1, 9)", "items.__getslice__(1)", "items.__getslice__(1.0, 2)",
        "items.__setitem__(0)", "items.__delitem__(-1)", "items.__mul__(2)", "items.__mul__('a')",
        "items.__mul__()", "items.__contains__(2)", "iter([]).next()", "str.join()", "str.join(1, [])",
        "dict.__dict__['fromkeys'](dict, 'a')", "dict.__dict__['fromkeys'](1)",
        "dict.__dict__['fromkeys'](list)", "dict.__dict__['fromkeys'].__get__(None, 1)",
        "dict.__dict__['fromkeys'].__get__([])", "len.__self__", "len.__module__", "items.append.__module__")
# py27: each
