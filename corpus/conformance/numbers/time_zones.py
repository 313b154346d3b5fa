# Aware times compare and convert through their tzinfo.
from datetime import datetime, time, timedelta, tzinfo


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error


class Zone(tzinfo):
    def __init__(self, offset):
        self.offset = offset

    def utcoffset(self, moment):
        return self.offset

    def dst(self, moment):
        return timedelta(0)

    def __repr__(self):
        return "Zone(%s)" % self.offset


east, west = Zone(timedelta(hours=5.5)), Zone(timedelta(hours=-8))
there = datetime(2000, 1, 1, 2, tzinfo=east)
here = there.astimezone(west)
print there, here, repr(here.timetz()), here == there, hash(here) == hash(there), here - there
print bool(time(5, 30, tzinfo=east)), hash(time(1, tzinfo=east)), datetime.fromtimestamp(0, east)
for offset in (None, 1, timedelta(1), timedelta(0, 1)):
    show(time(tzinfo=Zone(offset)).isoformat)
show(lambda: here < datetime.min)
show(here.tzname)
show(datetime.min.replace(tzinfo=east).astimezone, west)
