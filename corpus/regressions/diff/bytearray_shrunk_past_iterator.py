a = bytearray(3)
items = iter(a)
next(items), next(items)
del a[:]
print items.__length_hint__()
