# Searching in the three text types, with bounds on both sides of each end.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)
for kind in str, unicode, bytearray:
    text = kind('abracadabra')
    for part in 'a', 'abra', 'cab', '':
        for bounds in (), (1,), (-4,), (11,), (12,), (5, 2), (None, -1), (-99, 10 ** 30):
            print [getattr(text, name)(part, *bounds)
                   for name in ('find', 'rfind', 'count', 'startswith', 'endswith')],
        print
    show(text.index, 'z')
    show(text.rindex, 'a', 'b')
    show(text.find)
    show(text.startswith, 1)
    show(text.endswith, ('x', 'ra'))
    show(text.__contains__, None)
# py27: each
