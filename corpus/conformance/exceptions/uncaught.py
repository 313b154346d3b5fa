# An uncaught exception gives a traceback and status 1, after the pending space and the finalisers' output.
class Failure(Exception):
    def __str__(self):
        return 'with its own text'

def inner():
    raise Failure(1)

def outer():
    try:
        inner()
    finally:
        print 'unwinding',

outer()
