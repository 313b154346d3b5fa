# The numeric directives of %, in both string types.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)
for flags in '', '#', '+08', '-8', ' .4', '#010.5', '.0':
    for code in 'doxX':
        directive = '%' + flags + code
        print [directive % value for value in (0, 0L, 255, -255L, -2 ** 63, 2 ** 70, 2.9, True)]
    for code in u'eFg':
        print [('%' + flags + code) % value for value in (0, -1.5, 1e22, float('inf'))]
for template in '%d', u'%i', '%f', u'%f', '%.117d':
    for value in 'text', None, 1j, 10 ** 400:
        show(lambda: len(template % value))
show('%.117d'.__mod__, 1)
# py27: each
