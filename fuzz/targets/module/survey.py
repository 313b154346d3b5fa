# Runs in the subject, and prints what it finds for survey.c, which adds a call of list_module() or probe().
#
#     survey owner NAME              a module or type; its members follow
#     survey member KIND NAME SLOW   KIND is a letter of MemberKind; SLOW is 1 if it must get only small numbers
#     survey shape KINDS CALLBACKS   the probed member accepts these arguments; KINDS starts with a dot
#     survey maker KINDS CALLBACKS   with these it returns an instance of the last owner
#     survey risk KINDS CALLBACKS    callbacks will now change what such a call is using
#     survey safe                    the subject has survived that
#     survey error TEXT              the module cannot be imported
import __builtin__
import sys

# What the safe modules have that reaches the host, or changes the interpreter for later programs.
UNSAFE = '''FileIO __import__ __subclasses__ eval execfile exit field_size_limit file globals input locals open print
    quit raw_input register register_dialect register_error reload vars now utcnow today'''.split()
# These take minutes over a large number.
SLOW = 'pow ipow __pow__ __rpow__ __ipow__ lshift ilshift __lshift__ __rlshift__ __ilshift__ factorial round'.split()
IGNORED = '__class__ __doc__ __getattribute__ __module__ __new__ __weakref__ print exec'.split()
MOST_ARGUMENTS, MOST_SHAPES, RANDOM_TRIES = 6, 24, 60
MOST_MAKERS, MOST_DISTURBED = 8, 8
RESETS = [('__init__',), ('clear',), ('close',), ('next',), ('__delslice__', 0, 99), ('extend', 'a' * 999)]
SUCCEEDED, RAISED, REFUSED = range(3)


def say(*words):
    sys.stdout.write('\nsurvey %s\n' % ' '.join(map(str, words)))
    sys.stdout.flush()


kept = []  # the mutable arguments of the call in hand, and of the calls that made its receiver
change = None  # what act() does


def keep(value):
    kept.append(value)
    return value


def act():
    try:
        change and change()
    except Exception:
        pass


def empty_arguments():
    for value in kept:
        if isinstance(value, (dict, set)):
            value.clear()
        else:
            del value[:]


def is_plain_exception(value):
    return (isinstance(value, type) and issubclass(value, BaseException) and
            set(vars(value)).issubset(IGNORED + ['__init__']))


def list_members(holder, names, is_aimed):
    for name in sorted(names):
        if name in IGNORED or not name.replace('_', 'a').isalnum() or not is_aimed and name in UNSAFE:
            continue
        value = getattr(holder, name, None)
        if not is_aimed and is_plain_exception(value):
            continue
        if callable(value):
            say('member', 't' if isinstance(value, type) else 'f', name, int(not is_aimed and name in SLOW))
        elif isinstance(holder, type):
            say('member', 'a', name, 0)


def list_module(name, is_aimed):
    try:
        __import__(name)
    except Exception as error:
        return say('error', ' '.join(str(error).split()))
    say('owner', name)
    list_members(sys.modules[name], dir(sys.modules[name]), is_aimed)


def is_standard(kind):
    values = None, NotImplemented, sys, act, len, iter([]), iter(()), iter({}), iter(''), (i for i in ())
    return kind in map(type, values) or getattr(__builtin__, kind.__name__, None) is kind


def list_type(kind, modules):
    """Returns whether the type is worth fuzzing. The user's modules are not blamed for what they inherit."""
    is_aimed = modules and '__builtin__' not in modules
    classes = [base for base in kind.__mro__ if base is not object and base.__module__ != '__main__' and
               not (is_standard(base) if is_aimed else base.__name__ in ('module', 'code', 'file', 'BaseException')
                    and base is not kind)]
    names = set(name for base in classes for name in vars(base)) - set(IGNORED)
    if not names or kind in (type, type(None), type(sys), type(act.func_code), file) or kind.__module__ == '__main__':
        return False
    say('owner', ''.join(('%s.%s' % (kind.__module__, kind.__name__)).split()))
    list_members(kind, names, is_aimed)
    return True


class Search(object):
    """Looks for the kinds of argument that a callable accepts."""

    def __init__(self, find_callable, samples, seed):
        self.find_callable, self.samples, self.seed = find_callable, samples, seed
        self.letters = sorted(samples)
        self.tried = {}

    def below(self, count):
        self.seed = (self.seed * 1103515245 + 12345) % 2147483648
        return (self.seed >> 8) % count

    def prepare(self, shape):
        global calls
        calls = 0
        del kept[:]
        call = self.find_callable(), [self.samples[letter]() for letter in shape]
        calls = 0
        return call

    def disturb(self, shape, callback, reset):
        """Has that callback call a method of the receiver, or else empty the arguments."""
        global calls, change
        try:
            function, arguments = self.prepare(shape)
            change = (lambda: getattr(function.__self__, reset[0])(*reset[1:])) if reset else empty_arguments
            calls = callback
            zip(range(9), function(*arguments))
        except Exception:
            pass
        change = None

    def disturb_each(self, shapes):
        """Tries the usual changes at each early callback. This is far quicker than a program for each. If the
        subject crashes, the generator concentrates on that shape."""
        receiver = getattr(self.find_callable(), '__self__', None)
        is_instance = receiver is not None and not isinstance(receiver, (type, type(sys)))
        resets = [()] + [reset for reset in RESETS if is_instance and hasattr(receiver, reset[0])]
        for shape in shapes:
            say('risk', '.' + shape, self.tried[shape][1])
            for equal in NotImplemented, True:
                H.__eq__ = lambda self, other: hook(equal)
                for callback in range(1, min(self.tried[shape][1], 3) + 2):
                    for reset in resets:
                        self.disturb(shape, callback, reset)
        say('safe')

    def attempt(self, shape):
        """Returns how the call ended, the number of callbacks, and the type of its result or its message."""
        if shape not in self.tried:
            try:
                function, arguments = self.prepare(shape)
                end, detail = SUCCEEDED, type(function(*arguments))
            except (TypeError, AttributeError) as error:
                end, detail = REFUSED, str(error)
            except BaseException:
                end, detail = RAISED, ''
            self.tried[shape] = end, -calls, detail
        return self.tried[shape]

    def is_wrong_count(self, count):
        results = set(self.attempt(letter * count) for letter in 'ishl')
        end, _, message = results.pop()
        return not results and end == REFUSED and any(word in message for word in ('takes', 'expected', 'equired arg'))

    def climb(self, shape):
        """Arguments are checked from the left, so the right kind for each is the one with the rarest message."""
        for place in range(len(shape)):
            shapes = [shape[:place] + letter + shape[place + 1:] for letter in self.letters]
            results = [(end, str(detail).split(', not')[0]) for end, _, detail in map(self.attempt, shapes)]
            shape = min((result[0], results.count(result), self.below(99), other)
                        for result, other in zip(results, shapes))[-1]

    def run(self):
        self.attempt('')
        counts = [count for count in range(1, MOST_ARGUMENTS + 1) if not self.is_wrong_count(count)]
        for count in counts[:4]:
            for letter in 'ish':
                self.climb(letter * count)
            for _ in range(RANDOM_TRIES if count > 1 else 0):
                self.attempt(''.join(['ishl'[self.below(4)] for _ in range(count)]))

    def best(self, shapes, count):
        """Favours calls that succeed, call back, take containers of objects, and are short. The shortest is first."""
        def rank(shape):
            end, callbacks, _ = self.tried[shape]
            merit = bool(callbacks) + any(map(shape.count, 'ldp'))
            # Plain arguments must keep a share, since they reach the other branches.
            return 4 * (end - merit * self.below(2)) + 2 * len(shape) + self.below(8)
        return sorted(sorted(shapes, key=rank)[:count], key=len)


def probe(find_callable, samples, seed, modules):
    search = Search(find_callable, samples, seed)
    search.run()
    tried = search.tried
    shapes = search.best([shape for shape in tried if tried[shape][0] != REFUSED or tried[shape][1]], MOST_SHAPES)
    for shape in shapes:
        say('shape', '.' + shape, tried[shape][1])
    made = {}
    for shape in tried:
        if tried[shape][0] == SUCCEEDED:
            made.setdefault(tried[shape][2], []).append(shape)
    own = find_callable()
    if isinstance(own, type):
        made = {own: made.get(own, [])}
    for kind in made:
        # A built-in type is made by its own constructor, unless it has none.
        if (kind is own or getattr(__builtin__, kind.__name__, None) is not kind) and list_type(kind, modules):
            for shape in search.best(made[kind], MOST_MAKERS):
                say('maker', '.' + shape, tried[shape][1])
    search.disturb_each(search.best([shape for shape in shapes if tried[shape][1]], MOST_DISTURBED))
