# explore: nesting (x,)
def nest():
    x = 1
    for i in xrange(depth):
        x = (x,)
    return x
x = nest()
# in turn:
repr(x)
hash(x)
x == nest()
del x
