set5 = set(['a', 1, 0])
class Class6:
    def __repr__(self): return ''
    def __eq__(self, other):
        set5.discard(1)
    def __hash__(self):
        return 0
keyed_thing7, keyed_thing8 = Class6(), 0
set5.add(keyed_thing7)
print set5
# py27: each
