import sys
out = sys.stdout
del sys.stdout
try:
    getattr(__builtins__, 'print')(1)
except Exception as error:
    print >>out, repr(error)
sys.stdout = out
