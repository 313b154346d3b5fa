# Known difference: where CPython returns with an exception set, and raises it at some later point, py27 raises it at once.
# complex() does the same if its second argument's __float__ gives no float.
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
