# Padding, stripping and tabs.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)
for kind in str, unicode, bytearray:
    for text in kind(), kind('-7'), kind('abc'):
        print [(text.center(width, '*'), text.zfill(width)) for width in (-1, 3, 4, 5, 6)]
        print text.ljust(4) + '|', text.rjust(4, '.')
    text = kind(' \txyhixy\n')
    print [text.strip(), text.lstrip(), text.rstrip(None), text.strip(' \t\nyx'), text.strip('')]
    print [kind('a\tbc\t\n\td').expandtabs(size) for size in (-1, 0, 1, 4)]
    show(text.center, 20, 'ab')
    show(text.center, 20, u'\u2603')
    show(text.rstrip, 1)
    show(text.expandtabs, 2 ** 31)
# py27: each
