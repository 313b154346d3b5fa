# Known difference: a class is searched for the text of a name. CPython calls the name's __hash__ and __eq__.
class Name(str):
    def __eq__(self, other): return False
class Owner(object):
    item = 1
print getattr(Owner, Name('item'), 'missing')
