import calendar
import datetime


def nth_weekday(year, month, weekday, n):
    days = [week[weekday] for week in calendar.monthcalendar(year, month) if week[weekday]]
    return datetime.date(year, month, days[n])


print calendar.month(2016, 2).rstrip()
previous = None
for month in range(1, 5):
    day = nth_weekday(2016, month, calendar.TUESDAY, 1)
    print day.strftime('%a %d %B %Y'), 'week', day.isocalendar()[1],
    if previous:
        print '(%d days later)' % (day - previous).days,
    print
    previous = day
print 'last Friday of the year:', nth_weekday(2016, 12, calendar.FRIDAY, -1)
print 'leap years:', filter(calendar.isleap, range(1896, 1913))
