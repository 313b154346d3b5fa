# The line, offset and text of errors in tokens.
def verdict(source, mode='exec', flags=0):
    try:
        compile(source, 'case', mode, flags, True)
    except Exception as error:
        return repr(error)
    return 'accepted'
for source in [
    '0x', '09', '09.5', '1e', '1e+', '1if 1else 2', '0b2', '0b12', '0o8', '1.e', 'a ! b', '?',
    'x = "a\nb"', 'x = """a\nb', 'x \\ y', 'x \\', '"a\\', 'x = """a\nb""" 1', 'a\r\nb $', 'a\rb $',
    '(\r\n', '\xe9',
]:
    print repr(source), verdict(source)
# py27: each
