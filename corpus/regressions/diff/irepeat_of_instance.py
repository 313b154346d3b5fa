class A:
    def __getitem__(self, key): pass
import operator
operator.irepeat(A(), 1)
