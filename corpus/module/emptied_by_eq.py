class H(object):
    def __eq__(self, other):
        del x[:]
        return False
x = [H(), H(), H()]
x.count(1)
