# Known difference: timedelta() reads the value of an integer, where CPython calls the operators of a subclass.
import datetime
class Days(long):
    def __mul__(self, other): return 7
    __rmul__ = __mul__
print repr(datetime.timedelta(Days(1)))
