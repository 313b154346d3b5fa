# Which error wins when there are several.
def verdict(source, mode='exec', flags=0):
    try:
        compile(source, 'case', mode, flags, True)
    except Exception as error:
        return repr(error)
    return 'accepted'
for source in [
    '1 = a\n$', '1 = a\nf() = a', 'if a: 1 = a\nelif b: f() = a\nelif c: None = a',
    'if a: pass\nelif b: 1 = a\nelse: f() = a', 'for 1 in a: pass\nelse: f() = a',
    'while a: 1 = a\nelse: f() = a', 'try: pass\nexcept: 1 = a\nfinally: f() = a',
    'try: pass\nexcept f(a=1, b), 1: pass', 'with a as 1, b as f(): pass', 'with a as 1: None = a',
    'f(g(a=1, b), (c for c in d), e for e in f)', 'f(a=1, "\\x")', 'x = yield "\\x" = 1',
    'f(a=1, b) < f(a.b=1)', 'if a:\n$',
]:
    print repr(source), verdict(source)
# py27: each
