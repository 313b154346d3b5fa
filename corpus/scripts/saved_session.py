import cPickle
import datetime
import tempfile
from collections import deque

history = deque(['open a.txt', 'find foo'], 3)
state = {'user': u'ann', 'opened': datetime.datetime(2015, 6, 1, 9, 30), 'tabs': {1, 2, 3}, 'history': history}

with tempfile.TemporaryFile() as store:
    for command in 'save', 'close':
        history.append(command)
        cPickle.dump(state, store, cPickle.HIGHEST_PROTOCOL)
    store.seek(0)
    while True:
        try:
            loaded = cPickle.load(store)
        except EOFError:
            print 'no more snapshots'
            break
        print loaded['user'], loaded['opened'], loaded['tabs']
        print ' ', loaded['history'], loaded == state

try:
    cPickle.loads('not a pickle')
except cPickle.UnpicklingError as error:
    print 'damaged:', error
