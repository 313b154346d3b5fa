a, b = b, a
c = -1, 2 ** 3, "a" * 3, (1, 2)[0], -0.0, not a in b, 1 < a <= 2 and b or c
