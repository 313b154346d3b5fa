import __builtin__
def probe():
    try:
        return len('abc')
    except NameError as error:
        return str(error)
original = len
for change in ('pass', 'len = str.upper', 'globals().update(("name%d" % i, i) for i in range(200))', 'del len',
               '__builtin__.len = str.title', 'del __builtin__.len', 'globals()[u"len"] = list',
               'del len; __builtin__.len = original'):
    exec change
    print probe(), probe()
for namespace in {'len': tuple}, {'__builtins__': {'len': set}}, {'__builtins__': {}}:
    try:
        print eval('[len("a") for i in 1, 2]', namespace)
    except NameError as error:
        print error
# py27: each
