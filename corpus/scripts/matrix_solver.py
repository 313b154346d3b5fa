from fractions import Fraction


def solve(rows):
    rows = [map(Fraction, row) for row in rows]
    for i in range(len(rows)):
        best = max(range(i, len(rows)), key=lambda r: abs(rows[r][i]))
        rows[i], rows[best] = rows[best], rows[i]
        rows[i] = [value / rows[i][i] for value in rows[i]]
        for j, row in enumerate(rows):
            if j != i:
                rows[j] = [a - row[i] * b for a, b in zip(row, rows[i])]
    return [row[-1] for row in rows]


solution = solve([[2, 1, -1, 3], [1, '1/2', 4, 1], [3, -2, 5, 0.25]])
for name, value in zip('xyz', solution):
    print name, '=', value, '~', float(value)
print 'sum', repr(sum(solution))
print 'pi is about', Fraction('3.14159265').limit_denominator(1000)
