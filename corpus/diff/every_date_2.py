# The ends of months, years and fields.
import datetime
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
VALUES = [datetime.date(year, month, 1) for year in 1, 4, 1900, 2000, 2004, 2009, 2010, 2015, 9999 for month in range(1, 13)]
def each(function):
    print [outcome(function, value) for value in VALUES]
each(lambda day: [outcome(lambda: day.replace(day=number).day) for number in 0, 28, 29, 30, 31, 32])
each(lambda day: [(datetime.datetime.combine(day, datetime.time(23, 59, 59, 999999)) + datetime.timedelta(days, 0, 1)).isoformat() for days in 0, 26, 27, 28])
