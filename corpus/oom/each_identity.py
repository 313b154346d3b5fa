# Which results are the receiver itself, or a shared string.
class Narrow(str):
    pass
class Wide(unicode):
    pass
for text in 'some text', u'some text', Narrow('some text'), Wide('some text'), bytearray('some text'):
    results = [text[:], text[::1], text * 1, text + text[:0], text.strip(), text.center(2), text.zfill(2),
               text.replace('?', '!'), text.split('?')[0], text.splitlines()[0], text.partition('?')[0],
               text.lower(), text.capitalize(), text.expandtabs()]
    print [int(result is text) for result in results], sorted(set(type(result).__name__ for result in results))
print repr(Narrow('abcd').center(3)), repr(Wide('abcd').center(3)), repr('abcd'.center(3))
word = 'xyz'
print word[1] is 'y', word[1:2] is 'y', word[3:] is '', chr(200) is chr(200)
print unichr(200) is unichr(200), unichr(300) is unichr(300), unicode() is u''
# py27: each
