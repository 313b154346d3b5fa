class Own(object): pass
for owner in type, int, Own:
    print isinstance(owner.__flags__, long), isinstance(owner.__basicsize__, long)
