# A list that is made from, or extended by, the reverse iterator of a list.
for size in 0, 1, 2, 9, 100:
    result = list(reversed(range(size)))
    print result[:3], result[-3:], len(result), result.__sizeof__()

items = range(6)
backward = reversed(items)
next(backward)
print list(backward), list(backward), backward.__length_hint__()

backward = reversed(items)
del items[3:]
print list(backward), items.extend('abc'), list(backward)

items.extend(reversed(items))
print items, items.__sizeof__()


class Hinted(object):
    def __init__(self, hint, change=lambda: None):
        self.hint, self.change = hint, change

    def __iter__(self):
        return reversed(items)

    def __length_hint__(self):
        self.change()
        return self.hint


for hint in 0, 1, 5, 50:
    result = list(Hinted(hint))
    print result, result.__sizeof__()
print list(Hinted(20, lambda: items.append('late'))), list(Hinted(20, items.pop))
