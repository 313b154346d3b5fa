def local(count):
    text, kept = 'a' * count, []
    for i in range(4):
        text += str(i)
        if i % 2:
            kept.append(text)
        text = text + text
    return kept
def shared():
    text = 'b' * 2
    peek = lambda: text
    for i in range(3):
        text += 'c'
        print peek(),
    return {text: 1}['bbccc']
print local(0), local(2), shared()
text = 'x' * 2
for i in range(3):
    hash(text)
    text += 'y'
    print hash(text) == hash(text[:1] + text[1:]),
print text
# py27: each
