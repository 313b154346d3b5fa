# How deep each construct may nest before the parser runs out of stack.
def verdict(source, mode='exec', flags=0):
    try:
        compile(source, 'case', mode, flags, True)
    except Exception as error:
        return repr(error)
    return 'accepted'
for left, right in [('(', ')'), ('[', ']'), ('f(', ')'), ('a[::', ']'), ('-', ''), ('not ', ''),
                    ('2**', ''), ('lambda: ', ''), ('a if b else ', ''), ('[a for a in ', ']')]:
    low, high = 1, 1600
    while high - low > 1:
        middle = (low + high) // 2
        if verdict(left * middle + 'a' + right * middle, 'exec', 0x400) == 'accepted':
            low = middle
        else:
            high = middle
    print left, low, verdict(left * 20000 + 'a' + right * 20000)
# py27: each
