class Class9(object):
    def __getattribute__(self, name):
        print
bytearray() >= Class9()
