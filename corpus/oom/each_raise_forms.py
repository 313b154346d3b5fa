import sys
class Old: pass
class Odd(Exception):
    def __new__(cls): return 5
class Picky(Exception):
    def __init__(self, a, b): pass
def lines(traceback):
    return [traceback.tb_lineno] + lines(traceback.tb_next) if traceback else []
try:
    1 / 0
except ZeroDivisionError:
    saved = sys.exc_info()[2]
for operands in ('', 'KeyError', 'KeyError, 1', 'KeyError, (1, 2)', 'KeyError(1), None', 'KeyError(1), 2',
                 'LookupError, KeyError(3)', '((KeyError, 1), 2), 4', '()', '"text"', 'int', 'Odd', 'Picky',
                 'KeyError, 1, 2', 'KeyError, 1, saved', 'KeyError, 1, None', 'None'):
    try:
        exec 'raise ' + operands
    except Exception:
        kind, value, traceback = sys.exc_info()
        print kind.__name__, value.args, lines(traceback)
try:
    raise Old
except Old as caught:
    print caught.__class__.__name__
# py27: each
