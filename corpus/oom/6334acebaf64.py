class Class2:
    def __index__(self):
        print
        return 1
    __int__ = __index__
sorted('', reverse=Class2())
# py27: each perturb=16 variant=9
