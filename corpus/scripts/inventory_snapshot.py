import pickle


class Item(object):
    def __init__(self, name, count):
        self.name = name
        self.count = count
        self.cache = {}

    def __getstate__(self):
        return self.name, self.count

    def __setstate__(self, state):
        self.__init__(*state)


bolt = Item('bolt', 250)
bolt.cache['price'] = 0.05
shelves = {'A1': [bolt, Item('nut', 90)], 'B2': [bolt]}
for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
    data = pickle.dumps(shelves, protocol)
    loaded = pickle.loads(data)
    print 'protocol', protocol, len(data), 'bytes; shared:', loaded['A1'][0] is loaded['B2'][0]
for shelf, items in sorted(loaded.items()):
    print shelf, [(item.name, item.count, item.cache) for item in items]
