# At two thirds full a table is sized for four times its keys, or twice above 50,000, which may shrink it.
def growth(table, add, count):
    seen, size = [], table.__sizeof__()
    for key in xrange(count):
        add(key)
        if table.__sizeof__() != size:
            size = table.__sizeof__()
            seen.append((len(table), size - type(table)().__sizeof__()))
    return seen
table, members = {}, set()
print growth(table, table.setdefault, 90000)
print growth(members, members.add, 90000)
# Dummies count as fill, so passing keys through a large table shrinks it.
table = dict.fromkeys(range(-300, 0))
for key in range(-300, -2):
    del table[key]
print growth(table, lambda key: (table.setdefault(key), table.pop(key)), 3000), table
# The first dummy on a key's path is used again.
table = {0: 'a', 8: 'b', 16: 'c'}
del table[0]
table[24] = 'd'
print table
# py27: each
