# The order of locals() where names collide, for plain variables, cells and free variables.
NAMES = 'action owner given arguments name a i q y b j r z spam eggs'.split()
for start in range(len(NAMES)):
    names = NAMES[start:] + NAMES[:start]
    for size in 1, 2, 4:
        plain, cells, frees = names[:size + 1], names[5:5 + size], names[10:10 + size]
        exec '''
def outer(%s):
    def inner(%s):
        %s = 0
        lambda: (%s, %s)
        return locals().keys()
    return inner
''' % (', '.join(frees), ', '.join(plain), ' = '.join(cells), ', '.join(cells), ', '.join(frees))
        print outer(*frees)(*plain)
