# Known difference: date.replace() on a datetime gives midnight, where CPython reads the time from uninitialised arguments.
import datetime
moment = datetime.datetime(2001, 2, 3, 4, 5, 6)
print repr(datetime.date.replace(moment, 2002))
# py27: perturb=4 variant=5
