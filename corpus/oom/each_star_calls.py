def show(*args, **keywords):
    return args, keywords
class Mapping:
    def keys(self): return ['k']
    def __getitem__(self, key): return key * 2
class Old:
    def method(self): pass
class Broken(object):
    def __iter__(self): raise TypeError('from __iter__')
def failing():
    yield 1
    raise TypeError('from the generator')
print show(1, a=1, i=2, q=3, *'xy', **Mapping())
print dict(a=1, i=2, q=3), show(*iter([1, 2]))
for callee in show, len, Old, Old(), Old().method, int, None:
    for call in (lambda: callee(*1), lambda: callee(**1), lambda: callee(a=1, **{'a': 2}),
                 lambda: callee(*failing()), lambda: callee(*Broken())):
        try:
            call()
        except TypeError as error:
            print error
# py27: each
