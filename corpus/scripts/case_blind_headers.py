import collections


class Headers(collections.MutableMapping):
    def __init__(self, *args, **kwargs):
        self.store = {}
        self.update(*args, **kwargs)

    def __getitem__(self, name):
        return self.store[name.lower()][1]

    def __setitem__(self, name, value):
        self.store[name.lower()] = name, value

    def __delitem__(self, name):
        del self.store[name.lower()]

    def __iter__(self):
        return (name for name, value in self.store.itervalues())

    def __len__(self):
        return len(self.store)


headers = Headers({'Content-Type': 'text/html'}, Accept='*/*')
headers['content-type'] = 'text/plain'
print headers.setdefault('Host', 'site.example')
print 'ACCEPT' in headers, headers.get('Cookie')
for name, value in headers.items():
    print '%s: %s' % (name, value)
print headers.pop('host'), len(headers)
