def outer(x):
    def inner(a=1):
        "Text."
        return x, a
    return inner
f, function = outer(1), type(outer)
print f.__doc__, f.__module__, f.func_name, f.__defaults__, f.__dict__, f.func_globals is globals()
for statement in ('f.func_code = outer.func_code', 'f.func_code = 1', 'f.func_defaults = []', 'del f.__dict__',
                  'f.__dict__ = 1', 'f.__name__ = u"x"', 'f.func_closure = ()', 'del f.func_globals',
                  'del f.func_defaults; f()', 'function(f.func_code, {})', 'function(f.func_code, {}, 1)',
                  'function(f.func_code, {}, None, 1)', 'function(f.func_code, {}, None, None, ())',
                  'function(f.func_code, {}, None, None, (1,))', 'function(f.func_code, {}, None, None, 1)',
                  'function(outer.func_code, {}, None, None, 1)', 'function(1, {})',
                  'print function(f.func_code, {}, "g", (5,), outer(9).func_closure)()',
                  'print cmp(f.func_closure[0], outer(2).func_closure[0])'):
    try:
        exec statement
    except (TypeError, ValueError) as error:
        print type(error).__name__, error
# py27: each
