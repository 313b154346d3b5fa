# The choice of quotes and escapes.

for text in '', "'", '"', '\'"', '\\', '\t\n\r\0\x7f\x80\xff', ''.join(map(chr, range(28, 130))):
    print repr(text), repr(text.decode('latin-1')), repr(bytearray(text))
print repr(u'\u0100\ud800\udc00\uffff\U00010000\U0010ffff')
