def run(inner, outer):
    for i in range(2):
        try:
            try:
                if inner == 'break': break
                if inner == 'continue': continue
                if inner == 'return': return 'inner'
                if inner == 'raise': raise KeyError(i)
                print 'body',
            finally:
                print 'first',
                if outer == 'break': break
                if outer == 'return': return 'outer'
                if outer == 'raise': raise IndexError(i)
        finally:
            print 'second',
    else:
        print 'else',
    return 'end'
for inner in 'pass', 'break', 'continue', 'return', 'raise':
    for outer in 'pass', 'break', 'return', 'raise':
        try:
            print run(inner, outer)
        except LookupError as error:
            print repr(error)
# py27: each
