# Known difference: the dict of a native module has no __file__ or C interface, and has another order.
import datetime
print dir(datetime)
