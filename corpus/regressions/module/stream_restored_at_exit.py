import sys
class Key(object):
    def __init__(self, sys):
        self.sys = sys
    def __hash__(self):
        return self.sys.wanted
    def __eq__(self, other):
        self.sys.__stdin__ = None
        return False
sys.wanted = hash('stdin')
del sys.stdin
sys.__dict__[Key(sys)] = 1
sys.__stdin__ = [1]
