# Rounding a whole number down from exactly halfway keeps the zeros at its end.
for value in 105, 115, 205, 1005, 1050, 10500, 1000005, 96566705, 1000000000005, 10 ** 14 + 5, 10 ** 15 + 5, 105.5:
    print ['%.*g' % (digits, value) for digits in range(16)], float(value), complex(0, -value), format(value * 1.0, '.3')
# py27: each
