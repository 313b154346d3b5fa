for a in (7, -7, -2**63):
    for b in (2, -2, -1):
        print a // b, a % b, divmod(a, b), a.__floordiv__(b)
