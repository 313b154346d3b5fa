# A list over-allocates as it grows, and keeps its block while that is at least half full.
def capacity(items):
    return (items.__sizeof__() - [].__sizeof__()) // 8


def changes(items, step, count):
    seen = []
    for _ in range(count):
        before = capacity(items)
        step(items)
        if capacity(items) != before:
            seen.append((len(items), capacity(items)))
    return seen


items = []
print changes(items, lambda items: items.append(0), 1000)
print changes(items, list.pop, 1000)
print changes(items, lambda items: items.extend('abcdefg'), 30)
print changes(items, lambda items: items.insert(0, 0), 100)
print changes(items, lambda items: items.__delslice__(0, 25), 13)
print map(capacity, [[1, 2, 3], [0] * 10, range(10), list('abcde'), list(iter('abcde')), [i for i in 'abcde']])
