def f(a, (b, c)=(1, 2), *d, **e):
    global g
    class H(a):
        __i = lambda: (j for j in b if c)
    return {k: a for k in d}, {l for l in e}, [m for m in d for n in m]
# py27: each
