# A bytearray that is viewed refuses a buffer of another object, as it does in CPython.
data = bytearray('a')
view = memoryview(data)
for other in 'b' * 99, bytearray('c' * 99):
    try:
        data += buffer(other)
    except BufferError as error:
        print error
print repr(data)
