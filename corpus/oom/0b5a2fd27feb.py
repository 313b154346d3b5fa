# The byte order mark and coding lines.

def verdict(source, mode='exec', flags=0):
    try:
        compile(source, 'case', mode, flags, True)
    except Exception as error:
        return repr(error)
    return 'accepted'


for source in [
    '\xef\xbb\xbfx', '\xef\xbb\xbf# coding: UTF_8\n', '\xef\xbb\xbf# coding: latin1\n',
    '# coding: ascii\n"\xe9"', 'x\n# coding: ascii\n"\xe9"', '\n# coding: ascii\n"\xe9"',
    '\n\n# coding: ascii\n"\xe9"', '# coding: utf-8\n"\xe9"', '# coding: utf-8\nu"\xe9"',
    '# coding: utf8\n"\xe9"', '# coding: latin1\n"\xe9\xe9" $', '# coding: latin-1\n"\xe9\xe9" $',
]:
    print repr(source), verdict(source)
print verdict(u'# coding: utf-8\n')
for name in 'utf-8', 'utf8', 'latin-1', 'latin1':
    print eval('# coding: %s\n"\xc3\xa9\\n", u"\xc3\xa9", ur"\\\xc3\xa9"' % name)
# py27: each perturb=16 variant=2
