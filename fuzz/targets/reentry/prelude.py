# What the programs of the target `reentry` start with: objects whose every callback calls hook().
import _ast, _codecs, _collections, _functools, _io, _random, _sre, _struct, _weakref
import array, cStringIO, datetime, gc, itertools, operator, sys

plan = [None, 0, 0]
kept = []
x, y, r, frame = [], {}, None, None


def arm(action, skip, times):
    """Has `times` callbacks do the action, after `skip` that do nothing."""
    plan[:] = action, skip, times


def hook(result=None):
    plan[1] -= 1
    if plan[1] < 0 < plan[2]:
        plan[2] -= 1
        plan[0]()
    return result


def keep(victim):
    kept.append(victim)
    return victim


def touch(subject, name, *value, **how):
    return (delattr if how else setattr if value else getattr)(subject, name, *value)


def harm(*deeds):
    for victim in kept + [x, y, r]:
        for deed in deeds:
            try:
                deed(victim)
            except:
                pass


def empty():
    harm(lambda o: o.clear(), lambda o: o.__delslice__(0, 9999), lambda o: o.__delitem__(slice(None)),
         lambda o: o.truncate(0))


def grow():
    harm(lambda o: o.extend('x' * 70), lambda o: o.update(zip(range(70), 'x' * 70)), lambda o: o.write('x' * 700))


def shrink():
    harm(lambda o: o.pop(), lambda o: o.popitem(), lambda o: o.next(), lambda o: o.seek(0))


def close():
    harm(lambda o: o.close(), lambda o: o.detach(), lambda o: o.__init__())


def strip():
    harm(lambda o: o.__dict__.clear(), lambda o: delattr(o, 'a'), lambda o: delattr(type(o), 'a'))


def tracer(running, event, argument):
    global frame
    frame = running
    return hook(tracer)


def handler(error):
    return hook((u'?', keep(error).end))


def steps():
    try:
        for item in items():
            yield hook(item)
    finally:
        hook()


def victim(a=None, *rest, **named):
    cell = D()
    with H():
        for a in items():
            hook(lambda: cell)


def items():
    return [H(2), D(1), W(), H(0), D(2)]


def table():
    return dict(zip(items(), items()))


def W():
    """An object with a weak reference, whose callback hooks."""
    target = H(3)
    keep(_weakref.ref(target, hook))
    return target


def giving(result):
    return lambda self, *arguments, **named: hook(result(self))


def comparing(compare):
    return lambda self, other: hook(compare(self.value, getattr(other, 'value', 1)))


def start(self, value=1):
    self.value = value


def item_at(self, key):
    return hook([D(), H()][key] if type(key) is int else self.value)


callbacks = {'__getitem__': item_at, '__cmp__': comparing(cmp)}
for name in 'eq ne lt le gt ge'.split():
    callbacks['__%s__' % name] = comparing(getattr(operator, name))
for names, result in [
        ('__index__ __int__ __long__ __trunc__ __call__ __get__ __missing__ read readinto write tell seek',
         lambda o: o.value),
        ('__hash__ __nonzero__ __contains__ __instancecheck__ __subclasscheck__', lambda o: 1),
        ('readable writable seekable', lambda o: True),
        ('__len__ __length_hint__', lambda o: 2), ('__float__', lambda o: .5), ('__complex__', lambda o: 1j),
        ('__repr__ __str__ __unicode__ __format__ __hex__ __oct__ tzname', lambda o: 'ab'),
        ('__iter__ __reversed__', lambda o: steps()), ('keys __dir__', lambda o: keep(['a', 'b'])),
        ('__add__ __radd__ __mul__ __rmul__ __sub__ __neg__ __abs__ __enter__', lambda o: D()),
        ('utcoffset dst', lambda o: datetime.timedelta(0)),
        ('__set__ __delete__ __setitem__ __delitem__ __exit__ close flush', lambda o: None)]:
    callbacks.update(dict.fromkeys(names.split(), giving(result)))

H = type('H', (object,), dict(callbacks, __init__=start, closed=False))
D = type('D', (H,), {'__del__': giving(type)})


def old():
    """The same as an old-style instance."""
    class Old:
        vars().update(callbacks, __init__=start, __del__=giving(type))
    return Old()


def sub(base, *arguments):
    """An instance of a subclass that has the callbacks which its base lacks, and hashes and compares by them."""
    own = dict((name, callbacks[name]) for name in callbacks if not hasattr(base, name))
    own.update(value=1, __eq__=callbacks['__eq__'], __hash__=callbacks['__hash__'], __del__=giving(type))
    return type('Sub', (base,), own)(*arguments)


def owner(*bases):
    """A class with a hooking descriptor, and with a key that makes each lookup of 'a' compare."""
    class Key(str):
        __hash__ = str.__hash__
        __eq__ = giving(lambda o: False)
    return type('Owner', bases or (object,), {Key('a'): D(), 'a': D(), 'b': property(hook, max, hook)})


_codecs.register_error('hook', handler)
