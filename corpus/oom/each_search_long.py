# Searches that mislead: many false starts, and matches that straddle wide characters.
for kind in str, unicode, bytearray:
    for gap in 0, 15, 16, 17, 4095, 4096, 4200, 9000:
        text = kind('a' * gap + 'aab' + 'a' * gap)
        print text.find('aab'), text.rfind('aab'), text.find('aba'), text.rfind('bb'), text.count('aa')
# The bytes of this part occur in the text, but not at the start of a character.
part = u'\u0100\u0100'
text = u'\u0100x' * 40 + u'\U00010000\U00010000\x00' + part
print text.find(part), text.rfind(part), text.count(part)
# py27: each
