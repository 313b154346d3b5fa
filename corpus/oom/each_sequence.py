# Text as a sequence.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)
largest = 2 ** 63 - 1
for kind in str, unicode, bytearray:
    text = kind('abcdef')
    print [text[0], text[-1], text[2:], text[4:2], text[::-2], text[1::largest], text[::-largest], list(text)]
    print [text * 2, 0 * text, text * -1, kind() * largest]
    show(text.__getitem__, 6)
    show(text.__getitem__, 10 ** 30)
    show(text.__getitem__, 1.0)
    show(text.__mul__, largest)
    for other in 'g', u'g', bytearray('g'), buffer('g'), 7:
        show(lambda: text + other)
# py27: each
