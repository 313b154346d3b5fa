import array
import itertools
from fractions import gcd


def sieve(limit):
    marks = array.array('b', [1]) * limit
    for n in xrange(2, limit):
        if marks[n]:
            yield n
            for multiple in xrange(n * n, limit, n):
                marks[multiple] = 0


primes = list(sieve(2000))
print len(primes), 'primes, the last is', primes[-1]
for block, group in itertools.groupby(primes, lambda p: p // 500):
    print '%4d-%4d' % (block * 500, block * 500 + 499), '*' * (len(list(group)) // 5)
print 'twins', list(itertools.islice(((a, b) for a, b in zip(primes, primes[1:]) if b - a == 2), 5))
print 'lcm of 1..50', reduce(lambda a, b: a * b // gcd(a, b), range(1, 51))
print 'Fermat says', pow(2, 2 ** 61 - 2, 2 ** 61 - 1)
