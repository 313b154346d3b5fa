# Longs of a few limbs, and of thousands.
import sys


def arctangent_of_inverse(n, unit):
    total = power = unit // n
    k = 1
    while power:
        power //= -n * n
        k += 2
        total += power // k
        power += power < 0
    return total


def main():
    unit = 10 ** 4000
    pi = 4 * (4 * arctangent_of_inverse(5, unit) - arctangent_of_inverse(239, unit))
    print str(pi)[3000:3040]
    factorial = 1
    for n in xrange(1, 6000):
        factorial *= n
    print sum(map(int, str(factorial))), pow(3, factorial % 2 ** 900, 2 ** 1279 - 1) % 10 ** 20
    digest = 14695981039346656037
    for n in xrange(400000):
        digest = ((digest ^ n & 255) * 1099511628211) & 0xffffffffffffffff
    print digest


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 25):
    main()
