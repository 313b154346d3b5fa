import itertools
class Class9:
    def __int__(self):
        print
itertools.count(Class9())
