# Loops over machine-sized ints, in a function and at the top of the module.
import sys


def collatz_steps(n):
    steps = 0
    while n != 1:
        n = 3 * n + 1 if n & 1 else n >> 1
        steps += 1
    return steps


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 18):
    print max(collatz_steps(n) for n in xrange(1, 12000))
    state = checksum = 1
    for i in xrange(400000):
        state = (state * 1103515245 + 12345) % 2147483648
        checksum ^= state // (i + 1)
    print checksum
