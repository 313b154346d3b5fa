def f(a=1, b): f(x for x in y, 1) = None
# py27: each
