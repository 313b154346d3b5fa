# Some native calls import a module: once, each time, or unless it is loaded.
import __builtin__
import _codecs
import _io
import _json
import cPickle
import datetime
import json
import locale
import sys
import time

real = __import__
depth = []
day = datetime.datetime(2000, 1, 1)
time.strptime('1', '%d')


def hook(name, *rest, **named):
    if not depth:
        print name,
    depth.append(name)
    try:
        return real(name, *rest, **named)
    finally:
        depth.pop()


def twice(call):
    print call, '->',
    for _ in 1, 2:
        try:
            eval(call)
        except ValueError as error:
            print repr(error),
        print '|',
    print


__builtin__.__import__ = hook
sys.modules['unicodedata'] = None
twice(r'_codecs.unicode_escape_decode("\\N{SPACE}", "ignore")')
del sys.modules['unicodedata']
for call in (r'u"\N{SPACE}"', 'reduce(max, [1])', '_json.scanstring("a", 0)', 'time.strptime("1", "%d")',
             'day.strptime("1", "%d")', 'day.timetuple()', 'day.today()', 'day.strftime("%d")',
             r'cPickle.loads("c__main__\nday\n.")', '_io.TextIOWrapper(_io.BytesIO())'):
    twice(call)
