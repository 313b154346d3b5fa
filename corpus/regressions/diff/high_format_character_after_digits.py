for form in '% %- %6 %66 %* %. %.6 %6. %6.6 %.* %6l %.6l %(a) %0 %06 %.0'.split():
    for tail in '\xb1', '\xb1a':
        try:
            (form + tail) % ({'a': 1} if '(' in form else (1, 1))
        except ValueError as error:
            print form, repr(error)
