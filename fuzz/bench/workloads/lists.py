# Comprehensions, slices, a sieve, and sorting with keys.
import sys


def primes_below(limit):
    is_prime = [True] * limit
    for n in xrange(2, limit):
        if is_prime[n]:
            for multiple in xrange(n * n, limit, n):
                is_prime[multiple] = False
    return [n for n in xrange(2, limit) if is_prime[n]]


def flips(pile):
    count = 0
    while pile[0]:
        top = pile[0]
        pile[:top + 1] = pile[top::-1]
        count += 1
    return count


def main():
    primes = primes_below(400000)
    records = [(prime % 1000, str(prime), prime) for prime in primes]
    records.sort(key=lambda record: record[1][::-1])
    print sorted(records)[1000], records[1000]
    pile, total = range(10), 0
    for prime in primes:
        pile.insert(prime % 10, pile.pop(prime % 7))
        total += flips(pile[:])
    print total


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 15):
    main()
