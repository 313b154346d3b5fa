# Known difference: map() raises at once if an argument's __len__ fails, where CPython goes on with the exception set.
class Items(object):
    def __len__(self):
        raise KeyError

    def __iter__(self):
        return iter([1, 2])


seen = []
try:
    map(seen.append, Items())
except KeyError:
    print seen
