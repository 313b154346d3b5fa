# Text that is long enough to be scanned a block at a time, with the character that matters at each place.
for special in u'\n', u'\x0b', u'\x1c', u'\x1f', u'\x85', u'\u2027', u'\u2028', u'\u2029', u'\u202a', u' ', u'\0':
    print repr(special), [map(len, (u'x' * at + special + u'y' * (70 - at)).splitlines()) for at in range(0, 71, 7)]
for kind in str, unicode, bytearray:
    for method, filler in ('isalpha', 'a'), ('isdigit', '1'), ('isalnum', 'Z'), ('isspace', ' '), ('islower', 'z'):
        print kind.__name__, method, getattr(kind(filler * 100), method)(),
        print [at for at in range(100) for odd in '/:@[`{' if getattr(kind(filler * at + odd + filler * (99 - at)), method)()][:3]
print '{a}{ab}{abc}{b}'.format(abc=3, ab=2, a=1, b=4), u'{a}{ab}'.format(ab=2, a=1), '{a}'.format(**{u'a': 1})
print '{k0}{k19}'.format(**dict(('k%d' % i, i) for i in range(20)))
for template in '{c}', '{aa}', '{a\0}':
    try:
        template.format(a=1, ab=2)
    except KeyError as error:
        print error
