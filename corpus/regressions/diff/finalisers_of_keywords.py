class Mortal13:
    def __init__(self, tag=0): self.tag = tag
    def __del__(self):
        print self.tag
''(Mortal13(4), a=Mortal13())
