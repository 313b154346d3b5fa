for error in (Exception(), Exception('a'), Exception(1, 2), KeyError('k'), KeyError(), SystemExit(3), SystemExit(1, 2),
              IOError(2, 'gone'), IOError(2, 'gone', 'name'), OSError(1, 2, 3, 4), SyntaxError('bad'),
              SyntaxError('bad', ('dir/file.py', 3, 1, 'text')), UnicodeEncodeError('ascii', u'\u20ac', 0, 1, 'why'),
              UnicodeDecodeError('utf8', 'a\xff', 1, 2, 'why'), UnicodeTranslateError(u'abc', 0, 2, 'why')):
    print repr(error), '|', error, '|', error.args, error[:1], error.__reduce__()[1]
    print [getattr(error, name) for name in ('code', 'errno', 'filename', 'lineno', 'start') if hasattr(error, name)]
for make in (lambda: Exception(a=1), lambda: SyntaxError('a', (1,)), lambda: UnicodeEncodeError('a'),
             lambda: UnicodeDecodeError('a', u'b', 0, 1, 'c'), lambda: Exception().__setstate__(1)):
    try:
        make()
    except Exception as error:
        print type(error).__name__, error
# py27: each
