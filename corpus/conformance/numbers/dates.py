# Dates, durations and their limits.
from datetime import date, datetime, time, timedelta


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error


for day in (date.min, date(1900, 2, 28), date(2000, 2, 28), date(2008, 12, 29), date(2010, 1, 3), date.max):
    print day, day.toordinal(), day.isocalendar(), day.ctime(), hash(day), day.__reduce__()[1]
    show(lambda: day + timedelta(1))
for delta in (timedelta(-0.1), timedelta(weeks=1, hours=-1.5), timedelta(microseconds=0.5), timedelta.max):
    print delta, repr(delta // 7), delta.total_seconds(), hash(delta)
    show(lambda: delta * -2)
print repr(datetime.utcfromtimestamp(-0.25)), datetime.combine(date(1, 2, 3), time(4, 5)).replace(second=6)
show(date, 2001, 2, 29)
show(time, 24)
show(timedelta, "1")
show(lambda: date.min < datetime.min)
show(datetime.utcfromtimestamp, float("nan"))
