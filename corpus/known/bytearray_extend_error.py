# Known difference: bytearray.extend() raises its iterator's exception at once, where CPython extends the array and raises it later.
def failing():
    yield 1
    raise KeyError


data = bytearray()
try:
    data.extend(failing())
    went_on = True
    for _ in ():
        pass
except KeyError:
    print 'went_on' in globals(), list(data)
