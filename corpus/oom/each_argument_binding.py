def none(): pass
def two(a, b): return a, b
def optional(a, b=2, c=3): return a, b, c
def rest(a, *more): return a, more
def named(a=0, **others): return a, others
def nested(a, (b, (c, d))=(1, 'xy')): return a, b, c, d
calls = [((), {}), ((1,), {}), ((1, 2), {}), ((1, 2, 3, 4), {}), ((1,), {'a': 2}), ((), {'b': 2}),
         ((1,), {'c': 5}), ((), {u'a': 1}), ((1,), {u'\xe9': 1}), ((), {1: 2})]
for function in none, two, optional, rest, named, nested:
    for args, keywords in calls:
        try:
            print function(*args, **keywords)
        except (TypeError, ValueError) as error:
            print error
print optional(c=1, a=2), named(x=1, y=2, z=3, a=4, i=5, q=6)
optional.func_defaults = (6, 7, 8, 9)
print optional(), optional(1)
# py27: each
