# Text is looked at sixteen characters at a time, so each case puts what matters at the edges of those blocks.
import json, cPickle

SIZES = 0, 1, 2, 3, 4, 7, 8, 15, 16, 17, 31, 32, 33, 47, 48, 49, 255, 256, 257, 290


def show(name, results):
    print name, len(results), hash(repr(results))


def placed(filler, part):
    for size in SIZES:
        for at in sorted({0, size // 2, max(size - 17, 0), max(size - 16, 0), max(size - 1, 0), size}):
            yield filler * at + part + filler * (size - at)


for kind in str, unicode, bytearray:
    print kind
    for part in 'x', 'xy', 'x.y', 'x..y.', 'xaaaaaay', 'x' * 16 + 'y', 'x' * 9 + 'z' * 30 + 'y':
        part, near = kind(part), kind(part[:len(part) // 2] + '?' + part[len(part) // 2 + 1:])
        show('search', [(text.find(part), text.rfind(part), text.count(part), text.find(near), text.rfind(near),
                         text.find(part, 1, -1), text.rfind(part, 1, -1), text.endswith(near), text.endswith(part))
                        for text in placed(kind('.'), part)])
    # Nearly every place has the right first and last character here, so the linear searches take over.
    for part in kind('aba'), kind('a' * 20 + 'b' + 'a' * 20):
        text = (kind('a') * 300 + part) * 3 + kind('a') * 300
        print text.find(part), text.rfind(part), text.count(part), map(len, text.split(part, 2)), map(len, text.rsplit(part)),
        print text[:299].find(part), text[:299].rfind(part), len(text.replace(part, kind(''), 2))
    show('overlaps', [((kind('a') * size).count(kind('a') * n), (kind('ab') * size).rsplit(kind('aba')), (kind('a') * size).replace(kind('a') * n, kind('-'), 9))
                      for size in SIZES for n in (0, 1, 2, 3, 17)])
    for filler in 'a', 'Z', '5', ' ':
        show('classes', [(text.isalpha(), text.isalnum(), text.isdigit(), text.isspace(), text.islower(), text.istitle())
                         for c in '/:@[`{' + filler for text in placed(kind(filler), kind(c))])
    show('case', [(text.title(), text.swapcase(), text.capitalize(), text.upper(), text.lower())
                  for text in placed(kind('aZ'), kind('@[`{ '))])
    show('edits', [(text.splitlines(), text.splitlines(True), text.expandtabs(5), text.expandtabs(0), text.strip(kind('a\t')), text.strip(),
                    text.replace(kind(c[0]), kind('-')), text.replace(kind(c[0]), kind('')), text[::-1], text[1::3], repr(text))
                   for c in ('\r\n', '\t', '\t\n\t', '\x1c', "'", '\\') for text in placed(kind('a'), kind(c))])

print [(u'\u0100\u0161' * n).find(u'\u6101') for n in SIZES], [(u'a\u0161' * n).rfind(u'a\u0161a') for n in SIZES]
print (u'\u0161' * 40).count(u'a'), (u'\u0161' * 40).isalpha(), (u'\u0130' * 40).isdigit(), repr(u'\u0161a\u0161\u0100'.strip(u'a\u0161'))
show('lines', [text.splitlines() for c in u'\x85\u2028\u2029\u010a\x1f' for text in placed(u'a', c)])
show('translate', [(text.translate(None, 'x'), text.translate('.' * 128 + '!' * 128, 'x'), text.translate(None, 'a'))
                   for text in placed('a', 'x\xff')])
for c in u'"', u'\n', u'\x7f', u'\xe9', u'\u0122', u'\U0001f600', u'\u4e2d' * 20:
    show('escapes', [(repr(text), json.dumps(text), json.dumps(text.encode('utf-8')), cPickle.dumps(text).split('\n')[0])
                     for text in placed(u'a', c)])
print ['{0}'.join(['a' * n, 'b' * n]).format('}').index('}') for n in SIZES]
