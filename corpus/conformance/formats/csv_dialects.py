# Dialects: their settings, their checks and the table of their names.
import _csv

def attempt(function, *args, **keywords):
    try:
        print repr(function(*args, **keywords))
    except Exception as error:
        print type(error).__name__, error



NAMES = 'delimiter doublequote escapechar lineterminator quotechar quoting skipinitialspace strict'.split()

def settings(*args, **keywords):
    dialect = _csv.Dialect(*args, **keywords)
    return [getattr(dialect, name) for name in NAMES]

class Broken(object):
    def __nonzero__(self):
        raise KeyError('truth')

class Partial(object):
    delimiter = ';'
    quotechar = None
    strict = property(lambda self: 1 / 0)

for name in NAMES:
    for value in None, '', '\0', ';', 'ab', u'a', 1, 4, 2 ** 32 + 1, 2 ** 70, Broken():
        attempt(settings, **{name: value})
    attempt(setattr, _csv.Dialect(), name, 1)
attempt(settings, Partial())
attempt(settings, Partial(), quoting=1)
attempt(settings, None, '|', 0)
attempt(settings, 'missing')
attempt(settings, colour=1)

attempt(_csv.register_dialect, 'semi', Partial, escapechar='^')
attempt(_csv.register_dialect, 1)
attempt(settings, u'semi')
print _csv.list_dialects(), _csv._dialects.keys(), _csv.Dialect('semi') is _csv.get_dialect('semi')
print _csv.reader([], 'semi').dialect is _csv.reader([], dialect='semi').dialect
for name in 'semi', 'semi', []:
    attempt(_csv.unregister_dialect, name)
    attempt(_csv.get_dialect, name)
for function in _csv.reader, _csv.writer, _csv.register_dialect:
    for args in (), (1,), ([], 'a', 'b'):
        attempt(function, *args)
for limit in 1.0, 2 ** 70, 5L, 131072:
    attempt(_csv.field_size_limit, limit)
