# A null character in a class's name is reported after a fault in its bases or slots.
for bases, names in [((list, int), {}), ((bool,), {}), ((), {'__slots__': [1]}), ((object, int), {}), ((), {})]:
    try:
        type('a\0', bases, names)
    except Exception as error:
        print repr(error)
