def attempt(function):
    try:
        print function()
    except NameError as error:
        print type(error).__name__, error

def unbound():
    x = y = 1
    del y
    return x, y

def free():
    inner = lambda: x
    attempt(inner)
    x = 1
    return inner.func_closure[0].cell_contents

def cell():
    return x, lambda: x
    x = 1

def delete_global():
    global missing
    del missing

def class_body(a, *b):
    class C:
        seen = a
        names = sorted(locals())
        def method(self): return a, b
    return C.seen, C.names, C().method(), sorted(locals())

for function in unbound, free, cell, delete_global, lambda: missing, lambda: class_body(1, 2):
    attempt(function)
