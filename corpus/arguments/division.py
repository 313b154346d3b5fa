def awkward_values(): return [
    None,
    0,
    -7,
    2 ** 64,
    1.5,
    'a',
]
for awkward in awkward_values(): # __floordiv__
    print '-- next --'
    try:
        print repr((7).__floordiv__(awkward))
    except Exception as error:
        print 'raised', repr(error)
for awkward in awkward_values(): # divmod
    print '-- next --'
    try:
        print repr(divmod(7, awkward))
    except Exception as error:
        print 'raised', repr(error)
