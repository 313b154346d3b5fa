# Native code that calls the library finds these stand-ins.
def t(f, *a, **k):
    try:
        print repr(f(*a, **k))
    except Exception as e:
        print type(e).__name__, e
import _sre, datetime, sys
from datetime import date, time, timedelta
def module(name, **names):
    vars(sys.modules.setdefault(name, type(sys)(name))).update(names)
class Zone(datetime.tzinfo):
    def __init__(self, minutes, name):
        self.utcoffset = self.dst = lambda when: None if minutes is None else timedelta(minutes=minutes)
        self.tzname = lambda when: name
    def __repr__(self):
        return 'Zone()'
module('time', struct_time=tuple, strftime=lambda *given: given[0] + repr(given[1]))
module('re', _expand=lambda *given: given[2], _subx=lambda pattern, text: lambda match: text[:1])
for zone in None, Zone(-90, '%a%'), Zone(1439, ''), Zone(0, None), Zone(None, 'n'), Zone(1, 1):
    t(datetime.datetime(1900, 12, 31, 23, 59, 58, 7, zone).strftime, '%z|%Z|%f|%%z|%Y%z')
    t(time(1, 2, 3, 999999, zone).strftime, '%z%Z%f')
    t(datetime.datetime(2000, 3, 1, 0, 0, 0, 0, zone).timetuple)
    t(datetime.datetime(1, 1, 1, 0, 0, 0, 0, zone).utctimetuple)
    t(datetime.datetime(9999, 12, 31, 23, 59, 0, 0, zone).utctimetuple)
t(date(1899, 12, 31).strftime, '')
t(date(2001, 1, 1).strftime, '%z%Z%f%')
t(date(2004, 12, 31).timetuple)
t(format, date(2001, 1, 1), 'a\0b')
for moment in date(258, 12, 3), time(23, 2, 3, 70000), datetime.datetime(9999, 1, 2, 3, 4, 5, 6):
    kind, (state,) = moment.__reduce__()
    t(kind, state)
    t(kind, state, Zone(1, 'a'))
    t(kind, state, 1)
    t(kind, '\x18' * len(state))
    print hash(moment) == hash(moment)
pattern = _sre.compile('(a)', 0, [21, 0, 19, 97, 21, 1, 1], 1, {}, [None, None])
t(pattern.match('a').expand, 'x')
t(pattern.sub, '\\1', 'bab')
t(pattern.sub, u'\\1', u'bab')
t(pattern.match('a').groupdict)
found = pattern.match('a')
print found.regs is found.regs, _sre.getcodesize()
module('_strptime', _strptime=lambda text, form: ((2001, 2, 3, 4, 5, len(text)), len(form)))
t(datetime.datetime.strptime, 'a', 'bc'), t(datetime.datetime.strptime, 'a' * 60, '')
