import _collections
deque18 = _collections.deque('a')
for int20 in deque18:
    deque18.reverse()
