# Finds, by introspection, the ways in which a callback can change the objects of a scenario. Each is a statement.

MOST_OBJECTS, MOST_METHODS = 40, 24
BOOKKEEPING = '__module__', '__dict__', '__weakref__', '__doc__'
IMMUTABLE = int, long, float, complex, str, unicode, frozenset, type(None), type(len), slice


class Classic:
    pass


CLASS_TYPES = type, type(Classic)


def is_scenario_class(value):
    return isinstance(value, CLASS_TYPES) and vars(value).get('__module__', '__main__') == '__main__' and (
        not isinstance(value, type) or value.__flags__ & 1 << 9)


def class_of(value):
    return value.__class__ if type(value) is type(Classic()) else type(value)


def native_type(value):
    return [base for base in type(value).__mro__ if not is_scenario_class(base)][0]


def own_names(value):
    """The instance's dict, found without a callback, or None."""
    try:
        return value.__dict__ if type(value) is type(Classic()) else object.__getattribute__(value, '__dict__')
    except Exception:
        return None


def is_name(key):
    return isinstance(key, str) and str.replace(key, '_', 'a').isalnum() and key not in ('print', 'exec')


class Changes(object):
    """`groups` has the statements of each kind of change. One trial makes all the changes of one group."""

    def __init__(self):
        self.groups, self.seen = {}, {}

    def add(self, group, statement):
        """What lies deeper is found later and changed first, while its path is still good."""
        if statement not in self.groups.setdefault(group, []):
            self.groups[group].insert(0, statement)

    def visit(self, path, value, making=None):
        if id(value) in self.seen or len(self.seen) >= MOST_OBJECTS or type(value) in IMMUTABLE:
            return
        self.seen[id(value)] = value
        if isinstance(value, CLASS_TYPES):
            return self.visit_class(path, value)
        kind = native_type(value)
        self.visit_container(path, value, kind)
        if kind not in (object, tuple, type(Classic())) + IMMUTABLE:
            self.visit_native(path, value, kind, making)
        names = own_names(value)
        if names and type(names) is dict:
            self.add('empty', 'vars(%s).clear()' % path)
            self.add('attributes', '%s.__dict__ = {}' % path)
            for name, item in names.items():
                if is_name(name):
                    self.visit('%s.%s' % (path, str.__str__(name)[:]), item)
        if is_scenario_class(class_of(value)):
            self.add('class', "%s.__class__ = type(%s.__class__)('Other', %s, {})" %
                     (path, path, '()' if kind in (object, type(Classic())) else path + '.__class__.__bases__[-1:]'))
            self.visit(path + '.__class__', class_of(value))

    def visit_class(self, path, value):
        if not is_scenario_class(value):
            return
        self.add('bases', "%s.__bases__ = (type(%s)('Other', (), {}),)" % (path, path))
        self.add('bases', "%s.__bases__ = %s.__bases__" % (path, path))
        self.add('bases', "%s.__name__ = 'Other'" % path)
        if not isinstance(value, type):
            self.add('bases', '%s.__dict__ = {}' % path)
        for name in vars(value):
            if is_name(name) and name not in BOOKKEEPING:
                self.add('class', 'del %s.%s' % (path, name[:]))
        for place, base in enumerate(value.__bases__):
            self.visit('%s.__bases__[%d]' % (path, place), base)

    def visit_container(self, path, value, kind):
        if kind is dict:
            self.add('empty', path + '.clear()')
            self.add('replace', '%s.update(dict.fromkeys(%s))' % (path, path))
            self.add('grow', path + '.update(zip(range(99), range(99)))')
            items = [('%s.values()[%d]' % (path, place), item) for place, item in enumerate(dict.values(value))]
        elif kind is set:
            self.add('empty', path + '.clear()')
            self.add('grow', path + '.update(range(99))')
            items = []
        elif hasattr(kind, '__delitem__') and hasattr(kind, 'extend'):
            self.add('empty', path + '.clear()' if hasattr(kind, 'clear') else 'del %s[:]' % path)
            self.add('replace', 'for i in range(len(%s)): %s[i] = 0' % (path, path))
            self.add('grow', '%s.extend(list(%s)[:1] * 999 or [0] * 999)' % (path, path))
            self.add('shrink', path + '.pop()')
            items = hasattr(kind, '__iter__') and zip(range(3), kind.__iter__(value)) or []
            items = [('%s[%d]' % (path, place), item) for place, item in items]
        else:
            items = [('%s[%d]' % (path, place), item) for place,
                     item in enumerate(tuple.__iter__(value))] if kind is tuple else []
        for item_path, item in items[:3]:
            self.visit(item_path, item)

    def visit_native(self, path, value, kind, making):
        if hasattr(kind, 'next'):
            self.add('exhaust', 'zip(range(99), %s)' % path)
        if kind in (list, dict, set) or kind.__name__ == 'module':
            return
        if '__init__' in vars(kind) or '__init__' in vars(kind.__mro__[1]) and len(kind.__mro__) > 2:
            self.add('init', path + '.__init__()')
            if making and making.endswith(')') and '(' in making:
                self.add('init again', '%s.__init__%s' % (path, making[making.index('('):]))
        if making and hasattr(kind, '__setstate__'):
            state = '__getstate__()' if hasattr(kind, '__getstate__') else '__reduce__()[2]'
            self.add('state', '%s.__setstate__(%s.%s)' % (path, making, state))
        if hasattr(kind, 'write'):
            self.add('grow', path + ".write('a' * 99999)")
        methods = []
        for name in dir(kind):
            member = getattr(kind, name, None)
            if name not in ('__class__',) + BOOKKEEPING and hasattr(member, '__set__'):
                self.add('attributes', '%s.%s = None' % (path, name))
                self.add('delete', 'del %s.%s' % (path, name))
            elif name[0] != '_' and callable(member) and (not hasattr(kind, '__len__') or name in ('close', 'clear')):
                methods.append(name)
        for name in methods[:MOST_METHODS] if making else []:
            self.add('%s.%s' % (path, name), '%s.%s()' % (path, name))


def find_changes(statements, action, names):
    """`statements` are the set-up, which has been run in `names`."""
    changes = Changes()
    for statement in statements:
        target, equals, making = statement.partition(' = ')
        target = target.replace('[:]', '')
        if not equals or '\n' in statement or target.count('(') != target.count(')'):
            target = None
        if not target or not target.isalnum():
            changes.add('repeat', statement)
        if not target and statement.startswith('sys.set'):
            changes.add('delete', statement.partition('(')[0] + '(None)')
        if target and not target.isalnum():
            changes.add('attributes', target + ' = None')
            changes.add('delete', 'del ' + target)
        try:
            value = eval(target, names) if target else None
        except Exception:
            continue
        changes.visit(target, value, making)
    for name, value in sorted(names.items()):
        if isinstance(value, CLASS_TYPES):
            changes.visit(name, value)
    # One change can make the native code give up before another shows.
    emptying = changes.groups.get('empty', [])
    for statement in emptying[-4:] if len(emptying) > 1 else []:
        changes.add(statement, statement)
    changes.add('again', action)
    # The newest objects come first. Native code may not have finished making them.
    changes.add('view', "for x in __import__('gc').get_objects()[:30]: type(x) in (tuple, list) and list(x)")
    for group in 'class', 'bases':
        if group in changes.groups:
            changes.groups[group].append("__import__('gc').collect(1)")
    return changes.groups
