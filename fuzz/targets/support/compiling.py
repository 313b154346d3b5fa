# What both sides print for a source, in a quick run of the targets `parser` and `compiler`.
import marshal


def try_compiling(source):
    try:
        return compile(source, 'program.py', 'exec', 0, True)
    except SyntaxError as error:
        print repr((type(error), error.lineno, error.offset, error.msg))
    except Exception as error:
        print repr((type(error), error.args))


def show_code(source):
    code = try_compiling(source)
    if code:
        # This version does not show which strings are interned.
        print marshal.dumps(code, 0)
        return marshal.dumps(code)
