# The three modes, with and without implied dedents.
def verdict(source, mode='exec', flags=0):
    try:
        compile(source, 'case', mode, flags, True)
    except Exception as error:
        return repr(error)
    return 'accepted'
for source in [
    '', '\n', ' ', '#a', '1\n\n2', '1 +', '(1', 'a; b\n$', 'if 1:\n  a', 'if 1:\n  a\n',
    'if 1:\n  a\nb', 'x = 1', '1\n\n', '"a',
]:
    print repr(source)
    for mode, flags in ('eval', 0), ('single', 0), ('single', 0x200), ('exec', 0x200):
        print ' ', verdict(source, mode, flags)
# py27: each
