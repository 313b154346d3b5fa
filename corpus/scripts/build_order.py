class Cycle(Exception):
    pass


def order(needs):
    needs = {name: set(wanted) for name, wanted in needs.items()}
    while needs:
        ready = sorted(name for name, wanted in needs.items() if not wanted)
        if not ready:
            raise Cycle(', '.join(sorted(needs)))
        yield ready
        needs = {name: wanted.difference(ready) for name, wanted in needs.items() if name not in ready}


project = {'app': ['ui', 'db'], 'ui': ['core'], 'db': ['core', 'log'], 'core': [], 'log': [], 'docs': ['app']}
for step, names in enumerate(order(project), 1):
    print 'step', step, ' '.join(names)
project['core'].append('app')
try:
    list(order(project))
except Cycle as error:
    print 'cycle among', error
