# Keys, stars and errors of %.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)
for kind in str, unicode:
    for template, values in [
            ('%*s|%-*s|%.*s', (4, 'a', -4, 'b', 2, 'xyz')), ('%(a)s %(b(c))r %%', {'a': 1, 'b(c)': 'x'}),
            ('%5%|%c%c|%ld', (65, 'b', 3)), ('%s', [1]), ('none', {}), ('none', 1), ('%s %s', (1,)), ('%', ()),
            ('%(a', {}), ('%(a)s', ()), ('%(a)s %s', {'a': 1}), ('%y', 1), ('%*d', ('1', 1)), ('%c', 256),
            ('%c', 'ab'), ('%c', 0x110000), ('%99999999999999999999s', ''), ('%.9999999999s', '')]:
        show(kind(template).__mod__, values)
# py27: each
