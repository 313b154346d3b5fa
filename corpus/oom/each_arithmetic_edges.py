import sys
values = [0, -1, 7, -7, 63, 257, sys.maxint, -sys.maxint - 1, 0.0, -2.5, float('nan'), True]
for symbol in '+ - * / // % >> & | ^ < <= == != > >='.split():
    apply_to = eval('lambda a, b: a %s b' % symbol)
    results = []
    for a in values:
        for b in values:
            try:
                results.append(repr(apply_to(a, b)))
            except (ArithmeticError, TypeError, ValueError) as error:
                results.append(str(error))
    print symbol, hash(' '.join(results)), results[-27:-24]
print [repr(a << b) for a in (0, 1, -1, 3) for b in (0, 61, 62, 63, 64)]
def aliases(n):
    kept = []
    for i in range(3):
        n += 1000
        kept.append(n)
        n = n * 2 - n
    return kept
print aliases(1000), aliases(0.5), 1000 - values[5] * 3 is 229
# py27: each
