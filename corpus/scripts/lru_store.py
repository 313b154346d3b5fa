from collections import OrderedDict


class Cache(object):
    def __init__(self, capacity):
        self.capacity = capacity
        self.entries = OrderedDict()
        self.hits = 0

    def fetch(self, key, compute):
        if key in self.entries:
            self.hits += 1
            value = self.entries.pop(key)
        else:
            value = compute(key)
        self.entries[key] = value
        if len(self.entries) > self.capacity:
            print 'evicting %s=%s' % self.entries.popitem(last=False)
        return value


cache = Cache(3)
for word in 'red green red blue yellow green red red pink'.split():
    cache.fetch(word, len)
print cache.entries
print 'hits:', cache.hits
