class Manager(object):
    def __init__(self, verdict): self.verdict = verdict
    def __enter__(self): print 'enter',; return 1, 2
    def __exit__(self, kind, value, traceback):
        print 'exit', kind, repr(value), traceback and traceback.tb_lineno,
        return self.verdict()
    def __del__(self): print 'gone',
def run(how, verdict):
    for i in range(2):
        with Manager(verdict) as (a, b):
            if how == 'break': break
            if how == 'continue': continue
            if how == 'return': return a
            if how == 'raise': {}[b]
for how in 'pass', 'break', 'continue', 'return', 'raise':
    for verdict in bool, lambda: 'yes', lambda: 1 / 0:
        try:
            print run(how, verdict)
        except Exception as error:
            print repr(error)
class Old: pass
class Half(object):
    def __exit__(self, *details): pass
for manager in Old(), Half(), 1:
    try:
        with manager: pass
    except AttributeError as error:
        print error
# py27: each
