# Changing a bytearray in place.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)
for part in slice(1, 3), slice(4, 2), slice(None, None, 2), slice(None, None, -3), slice(9, None):
    for value in '', 'XY', [65, 66, 67], 5, u'x':
        data = bytearray('abcdef')
        show(lambda: data.__setitem__(part, value) or data)
data = bytearray('ab')
data[1:1] = data
data.extend(data)
data += 'c'
data *= 2
data.insert(-100, '<')
data.append(62)
data.remove('b')
data.reverse()
print data, data.pop(), data.pop(0)
for value in 256, -1, 10 ** 30, 'ab', u'a', None:
    show(data.append, value)
show(data.extend, [1, 2, 300])
show(data.remove, 0)
show(data.pop, 99)
show(bytearray().pop)
print data
# py27: each
