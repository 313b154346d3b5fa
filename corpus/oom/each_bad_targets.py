# What cannot be assigned to or deleted.
def verdict(source, mode='exec', flags=0):
    try:
        compile(source, 'case', mode, flags, True)
    except Exception as error:
        return repr(error)
    return 'accepted'
for source in [
    'f() = 1', '() = 1', '[] = 1', 'del ()', 'del f()', 'a + b = 1', '1 = 1', '[a for a in b] = 1',
    '{a for a in b} = 1', '(a for a in b) = 1', '(yield) = 1', 'x = yield = 1', '`a` = 1',
    'a < b = 1', '(a if b else c) = 1', '(lambda: 1) = 1', 'None = 1', 'a.None = 1', 'del None',
    '__debug__ = 1', 'a, b += 1', 'import None', 'import a.None', 'from a import b as None',
    'class None: pass', 'for 1 in a: pass', 'with a as 1: pass',
]:
    print repr(source), verdict(source)
# py27: each
