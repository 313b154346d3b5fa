# Known difference: a bytearray cannot grow by a buffer of itself, where CPython resizes it and then reads the old block.
data = bytearray('a')
try:
    data += buffer(data)
    print len(data)
except BufferError as error:
    print error
