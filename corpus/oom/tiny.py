# py27: tiny
def nest(depth):
    return [nest(depth - 1), (depth,)] if depth else {}


print nest(10)
print nest(100)
