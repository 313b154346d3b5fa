# The iterators that string.Formatter is built on.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print '%s: %s' % (type(error).__name__, error)
for kind in str, unicode:
    for template in '', 'plain', 'a{{b}}c', '{}{0!r}{x.y:>{w}}tail', 'good {0} bad }':
        show(list, kind(template)._formatter_parser())
    for name in '', '12', 'a.b[3][c].d', '0[1]x', 'a..b':
        first, rest = kind(name)._formatter_field_name_split()
        print repr(first),
        show(list, rest)
# py27: each
