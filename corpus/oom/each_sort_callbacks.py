# Sorting with keys, and with callbacks that misbehave.
def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result
class Key(object):
    def __init__(self, n):
        self.n = 10 // n
    def __lt__(self, other):
        return self.n < other.n
    def __del__(self):
        print 'del', getattr(self, 'n', '?'),
items = [3, 1, 2]
show('sorted(items, key=Key)', 'sorted(items, key=Key, reverse=True)',
     'sorted("bB aA", key=str.lower, reverse=True)', 'sorted(["b\\0", "b", "", "\\xff"])',
     'sorted([2, 1.5, 1L, True, "a", (), None])', 'sorted([0.0, -0.0, -1.0])',
     'items.sort(key=lambda n: len(items))', 'items.sort(key=items.append)', 'items',
     'items.sort(lambda a, b: 1L)', 'items.sort(lambda a, b: items.append(1) or items.pop())', 'items',
     'items.sort(1)', '[].sort(1, 2)', 'items.sort(reverse="x")', 'items.sort(None, None, 1)', 'items',
     'sorted([1j, 2j])', 'sorted(["prefixed b", "prefixed", "prefixed a", "prefixe"])',
     'sorted([(2, "a"), (1, "b"), (1,), (1, "a")])', 'sorted([("b", 1), ("a", 2), ("a", 1), ()])',
     'sorted([(2,), (1.5,), (1,), 3])', 'sorted([(1, 1j), (0, 1j), (1, 2j)])')
# py27: each
