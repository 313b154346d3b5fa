from datetime import datetime, timedelta, tzinfo

SHIFTS = [('2015-03-02 08:55', '2015-03-02 17:10'), ('2015-03-03 09:20', '2015-03-03 16:00'),
          ('2015-03-04 22:00', '2015-03-05 06:30')]


class Fixed(tzinfo):
    def __init__(self, hours):
        self.offset = timedelta(hours=hours)

    def utcoffset(self, moment):
        return self.offset

    def dst(self, moment):
        return timedelta(0)


total = timedelta()
for shift in SHIFTS:
    start, end = [datetime.strptime(text, '%Y-%m-%d %H:%M') for text in shift]
    total += end - start
    print '{:%a %H:%M} to {:%a %H:%M}: {}'.format(start, end, end - start)
print 'total', total, '=', total.total_seconds() / 3600, 'hours'
print 'ended at', end.replace(tzinfo=Fixed(1)).astimezone(Fixed(-5)).isoformat()
