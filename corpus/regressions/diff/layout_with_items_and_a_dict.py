def attempt(action):
    try:
        print action()
    except Exception as error:
        print type(error).__name__, error


for base in long, str, tuple, int, unicode:
    for namespace in {}, {'__slots__': ()}:
        A, B = type('A', (base,), namespace), type('B', (base,), namespace)
        C, D = type('C', (A,), {}), type('D', (A,), {})
        attempt(lambda: setattr(A(), '__class__', B))
        attempt(lambda: setattr(C(), '__class__', D))
        attempt(lambda: setattr(C(), '__class__', A))
        attempt(lambda: setattr(D, '__bases__', (B,)))
