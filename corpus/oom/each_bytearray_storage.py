# Making a bytearray, its growth, and how a view pins it.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)
for args in (3,), (-1,), ([1, 'a'],), (u'\xe9', 'utf-8'), (u'a',), ([1], 'ascii'), (1.5,), (memoryview('view'),):
    show(bytearray, *args)
for digits in '', 'fF 00 1a', u'41', '4', '4 1', '41zz':
    show(bytearray.fromhex, digits)
print bytearray('\xff').__reduce__()
data = bytearray()
sizes = []
for byte in range(40):
    data.append(byte)
    sizes.append(data.__alloc__())
del data[5:]
print sorted(set(sizes)), data.__alloc__()
view = memoryview(data)
show(data.append, 1)
show(data.pop)
show(data.__delitem__, slice(None, None, 2))
data[0:2] = 'ok'
del view
data.append(33)
print repr(data)
# py27: each
