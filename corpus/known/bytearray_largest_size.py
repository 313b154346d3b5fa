# Known difference: a new bytearray that is too large for memory only raises MemoryError, where CPython also reads a count of exports that it never set.
import sys
one = bytearray('x')
# Leave freed blocks of a bytearray's size, with a positive number where the count will be.
litter = [2 ** 150 - i for i in range(1, 1000)]
del litter[::2]
try:
    one * sys.maxsize
except MemoryError:
    print 'no memory'
