# Errors in argument and parameter lists.
def verdict(source, mode='exec', flags=0):
    try:
        compile(source, 'case', mode, flags, True)
    except Exception as error:
        return repr(error)
    return 'accepted'
for source in [
    'f(a=1, a=2)', 'f(a=1, b)', 'f(*a, b)', 'f(*a,)', 'f(**a,)', 'f(a.b=1)', 'f((a)=1)',
    'f(lambda: 1=2)', 'f(None=1)', 'f(a for a in b, c)', 'def f(a=1, b): pass',
    'def f((a)=1): pass', 'def f((a, None)): pass', 'def f(*None): pass', 'def f(*a, b): pass',
    'def f(()): pass', 'from a import b,',
]:
    print repr(source), verdict(source)
for count in 255, 256:
    print verdict('f(%s)' % ('a,' * count))
# py27: each
