class Noisy(object):
    def __init__(self, name): self.name = name
    def __del__(self): print 'del', self.name,
    def __add__(self, other): return 0
    def __lt__(self, other): return 0
    def __setitem__(self, key, value): pass
    def __setslice__(self, low, high, value): pass
    def __setattr__(self, name, value): self.__dict__.setdefault('name', value)
    def __index__(self): return 0
    def method(self, *args, **keywords):
        del self, args, keywords
        print 'in method',
def forget(a, b):
    del a
    c, d = Noisy('c'), Noisy('d')
    print 'returning',
N = Noisy
N(1) + N(2); print
N(1) < N(2); print
N(1)[N(2)] = N(3); print
N(1)[N(2):N(3)] = N(4); print
N(1).attribute = N(2); print
forget(N(1), N(2)); print
N(1).method(N(2), k=N(3)); print
for x in [N(1), N(2)]: break
print 'broken'
del x
try:
    [N(1), N(2), 1 / 0]
except ZeroDivisionError:
    print 'caught'
# py27: each
