# Replacing and translating.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)
for kind in str, unicode, bytearray:
    for text in kind(), kind('aaabaa'):
        for old, new in ('a', 'xy'), ('aa', ''), ('', '-'), ('', ''), ('z', 'y'):
            print [text.replace(old, new, count) for count in (-1, 0, 1, 2)]
show('abc'.replace, 'b', u'\u20ac')
show('abc'.replace, 1, u'x')
swap = ''.join(chr(code ^ 32) for code in range(256))
for text in 'Hello', bytearray('Hello'):
    show(text.translate, swap)
    show(text.translate, swap, 'l')
    show(text.translate, None, 'He')
    show(text.translate, 'short')
    show(text.translate, swap, u'l')
for value in None, 66, u'long', 'narrow', -1, 0x110000:
    show(u'abc'.translate, {98: value})
# py27: each
