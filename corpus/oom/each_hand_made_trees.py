# Compiling trees that were built from the classes.
import _ast
from _ast import *
def attempt(function, *args):
    try:
        print repr(function(*args))
    except Exception as error:
        print type(error).__name__, error
def run(body):
    return eval(compile(Expression(body), 'case', 'eval'))
at = dict(lineno=1, col_offset=0)
attempt(run, BinOp(Num(6, **at), Mult(), Str('ab', **at), **at))
for body in [None, 1, Num(1), Num(1, lineno='a'), Num(None, **at), Str(1, **at), Name(u'a', Load(), **at),
             Name('a', 1, **at), Name(None, Load(), **at), Tuple((), Load(), **at), Lambda(**at)]:
    attempt(run, body)
attempt(compile, Module([]), 'case', 'eval')
attempt(Name, 1)
attempt(Load, 1)
print Num(1).__reduce__(), Name.__bases__, keyword.__bases__, expr._attributes, Call._fields
print sorted(name for name in dir(_ast) if name.islower())
# py27: each
