# With a low address the text fits in memory, and floods the output.
try:
    print 'abc' * (id(None) if id(None) > 2 ** 32 else 2 ** 25)
except MemoryError:
    print 'too long'
