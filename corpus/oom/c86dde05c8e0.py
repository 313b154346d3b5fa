import array
class Short(list):
    __len__ = lambda self: 1
print array.array('h', Short([1, 2, 3]))
# py27: perturb=16 variant=6
