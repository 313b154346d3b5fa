# Blocks, tabs, form feeds and editor settings.
def verdict(source, mode='exec', flags=0):
    try:
        compile(source, 'case', mode, flags, True)
    except Exception as error:
        return repr(error)
    return 'accepted'
for source in [
    ' x', 'if 1:\nx', 'if 1:\n', 'if 1:\n  a\n b', 'if 1:\n\ta\n        b', 'if 1:\n\ta\n    b',
    '# :ts=4\nif 1:\n\ta\n    b', '\x0cx', '\x0c x', 'if 1:\n a\n  # c\n\n b', 'if 1:\n try: a\nb',
]:
    print repr(source), verdict(source)
for depth in 99, 100:
    print verdict(''.join(' ' * i + 'if 1:\n' for i in range(depth)) + ' ' * depth + 'pass')[:60]
# py27: each
