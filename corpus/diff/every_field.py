# The bounds of the fields of dates, times and offsets.
import datetime
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
for place, bounds in enumerate([(1, 9999), (1, 12), (1, 31), (0, 23), (0, 59), (0, 59), (0, 999999)]):
    for value in bounds[0] - 1, bounds[0], bounds[1], bounds[1] + 1:
        fields = [2001, 1, 2, 3, 4, 5, 6]
        fields[place] = value
        print outcome(datetime.datetime, *fields), outcome(datetime.time, *fields[3:]), outcome(datetime.date, *fields[:3])
class Zone(datetime.tzinfo):
    def __init__(self, seconds): self.seconds = seconds
    def utcoffset(self, moment): return datetime.timedelta(0, self.seconds)
    dst = utcoffset
for seconds in -86400, -86340, -3660, -60, 0, 1, 60, 3540, 86340, 86400:
    moment = datetime.datetime(2001, 1, 1, 0, 30, 0, 0, Zone(seconds))
    print [outcome(method) for method in moment.isoformat, moment.timetz().isoformat, moment.dst, moment.__hash__]
for days in -1000000000, -999999999, -2, -1, 0, 1, 2, 999999999, 1000000000:
    print [outcome(lambda: str(datetime.timedelta(days, *rest))) for rest in (), (-1,), (86399, 999999), (0, 0.5), (0, -1.5), (0.25, 0, 1, 2, 3, 0)]
for stamp in -62135596801, -62135596800, -1.0000005, -0.0000004, 0.9999995, 86399.5, 951782400, 253402300799, 253402300800:
    print outcome(datetime.datetime.utcfromtimestamp, stamp)
