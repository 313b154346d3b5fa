# py27: fail=4500
table = dict.fromkeys(range(3000))
print len(table.items())
