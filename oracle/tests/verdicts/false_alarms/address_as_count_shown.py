# With a low address the text floods the output. With a high one the error is shown.
try:
    print 'abc' * (id(None) if id(None) > 2 ** 32 else 2 ** 25)
except MemoryError as error:
    print repr(error)
