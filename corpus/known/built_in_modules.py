# Known difference: every native module is built in, so it has no __file__ or C interface, and its dict has another order.
import datetime
print dir(datetime)
