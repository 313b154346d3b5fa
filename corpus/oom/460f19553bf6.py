# Known difference: a bytearray's method sees the new size if converting an argument resizes it, where CPython goes on with the old size.
data = bytearray('a b c d')


class Shrinking(object):
    def __int__(self):
        del data[-2:]
        return 9


print data.split(' ', Shrinking())
# py27: perturb=4 variant=1
