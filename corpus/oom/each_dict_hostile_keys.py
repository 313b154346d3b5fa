# Keys whose comparison changes the dict, or fails.
def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result
class Key(object):
    action = None
    def __init__(self, name):
        self.name = name
    def __hash__(self):
        return 3
    def __eq__(self, other):
        print 'eq', self, other,
        action, Key.action = Key.action, None
        if action:
            action()
        return self.name == getattr(other, 'name', None)
    def __repr__(self):
        return self.name
def fresh(action):
    global d
    d = {Key('a'): 1, Key('b'): 2}
    Key.action = staticmethod(action)
    return d
for action in 'd.clear()', 'd.popitem()', 'd.update(dict.fromkeys(range(20, 29)))', '1 // 0':
    for use in 'get(Key("b"))', 'setdefault(Key("c"))', 'pop(Key("b"), 0)', 'update({3: 0})':
        show('fresh(lambda: %s).%s' % (action, use), 'd')
other = fresh(lambda: 0).copy()
show('fresh(lambda: 1 // 0) == other', '(Key("a"), 1) in fresh(lambda: 1 // 0).viewitems()')
# py27: each
