import sys
def current():
    return sys.exc_info()[0], getattr(sys, 'exc_type', 'unset')
def handles():
    try:
        raise KeyError
    except KeyError:
        print current(), sys._getframe().f_exc_type
    print current()
def generator():
    try:
        raise IndexError
    except IndexError:
        yield current()
        yield current()
print current()
handles()
print current(), hasattr(sys, 'exc_value')
try:
    raise ValueError
except ValueError:
    handles()
    print current(), list(generator())
    try:
        pass
    finally:
        print current()
sys.exc_clear()
print sys.exc_info(), sys.exc_value
# py27: each
