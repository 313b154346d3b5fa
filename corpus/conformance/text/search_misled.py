# Searches that leave the fast scan: parts that nearly match everywhere, and long parts among foreign characters.
def show(text, part):
    print text.find(part), text.rfind(part), text.count(part), map(len, text.rsplit(part, 2)),
    print text.rfind(part, 1), text.rfind(part, 0, len(text) // 2)


for a, b, z in 'abz', u'\u0100\u0200\U00010000':
    part = a * 5 + b + a * 6
    for text in '', part, a + part, part + a + part, part[:-1] + b, b + a * 5 + part[5:]:
        show(text + a * 90, part)
        show(a * 90 + text, part)
    for size in 16, 64, 65, 130:
        part = a + b * (size - 2) + a
        for gap in 0, 1, size - 1, size, 700:
            show(z * 1200 + part + z * gap, part)
            show(z * gap + part + z * 1200, part)
        show(z * 1300, part)
print repr(u'\u0100\u0101x\u0102\u0100'.strip(u'\u0101\u0100')), repr(u'\u0100'.strip(u'a\u0100'))
