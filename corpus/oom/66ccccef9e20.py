# Cutting at spaces, separators and line ends.


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)


for kind in str, unicode, bytearray:
    text = kind('  one\ttwo,,three \x1c four\n ')
    for separator in None, ',', ',,', 'absent':
        for cuts in -1, 0, 1, 3:
            print text.split(separator, cuts), text.rsplit(separator, cuts)
    print kind('aaa').split('aa'), kind('aaa').rsplit('aa'), kind().split(), kind().split('x')
    lines = kind('a\r\nb\n\rc\x0bd\x0ce\x1df\n')
    print lines.splitlines(), lines.splitlines(True)
    print text.partition(','), text.rpartition(','), text.partition('?'), text.rpartition('?')
    show(text.split, '')
    show(text.partition, 5)
print u'a\x85b\u2028c\u3000d'.splitlines(), u'a\x85b\u2028c\u3000d'.split()
# py27: perturb=16 variant=9
