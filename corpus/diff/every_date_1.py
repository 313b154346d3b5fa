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
each(lambda day: (day.toordinal(), day.weekday(), day.isocalendar(), day.ctime(), day.fromordinal(day.toordinal() + 30)))
each(lambda day: ((day - day.resolution).isocalendar(), day - day.resolution, (day + 2 * day.resolution).isocalendar()))
