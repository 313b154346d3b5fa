# Makes one call, and puts all that came of it into words. Both sides run this alike.
import _random
import itertools
import os
import re
import sys
import warnings

import values

PLAIN = frozenset([type(None), bool, int, float, complex, str, unicode, long, type(sys)])
CHANGEABLE = re.compile(r'[\[{]|bytearray|array\.|iter\(|(List|Dict)Child|_io\.|opened')
CONTENT = {memoryview: 'tobytes', buffer: '__str__', _random.Random: 'random'}
# How these are shown can depend on the addresses of what they hold.
HOLDERS = dict, set, frozenset, BaseException
LONGEST = 2000
printed = []
take_marks = __import__('_internals').take_marks if '_internals' in sys.builtin_module_names else int


class Console(object):
    """Stands in for the standard streams."""
    write = printed.append

    def readline(self):
        return '1 + 1\n'


def capture_streams():
    sys.stdin = sys.stdout = sys.stderr = Console()
    warnings.simplefilter('always')
    warnings.showwarning = lambda message, category, *place: printed.append(repr(message))


class Makers(dict):
    """For the text of a value, a function that makes it, and whether a call could change it."""

    def __missing__(self, text):
        return self.setdefault(text, (eval('lambda: ' + text, vars(values)), bool(CHANGEABLE.search(text))))


makers = Makers()


def make(text):
    return makers[text][0]()


def show_error(error):
    return '! %s%r' % (error.__class__.__name__, getattr(error, 'args', None))


def show_state(value, kind, depth, parts):
    if hasattr(kind, 'getvalue'):
        parts += show(value.tell()), show(value.getvalue())
    elif hasattr(kind, 'tell'):
        parts += show(value.tell()), show(value.seek(0)), show(value.read(20))
    elif hasattr(kind, 'next') and depth < 3:
        parts.extend(show(item, depth + 1) for item in itertools.islice(value, 5))
    elif hasattr(kind, 'hexdigest') or kind in CONTENT:
        parts.append(show(getattr(value, CONTENT.get(kind, 'hexdigest'))()))
    else:
        parts.append(repr(value)[:LONGEST])
        if isinstance(value, BaseException):
            parts.append(str(value))


def show(value, depth=0):
    kind = type(value)
    if kind is long and value.bit_length() > LONGEST:
        return '%d bits, hash %d' % (value.bit_length(), hash(value))
    if kind in PLAIN:
        return repr(value)
    if kind in (tuple, list) and depth < 2:
        return '%s %d(%s)' % (kind.__name__, len(value), ', '.join([show(item, depth + 1) for item in value[:9]]))
    if kind in (bytearray, dict, set):
        return repr(value)
    parts = [kind.__name__]
    try:
        show_state(value, kind, depth, parts)
    except Exception as error:
        parts.append(show_error(error))
    return ' '.join(parts)


def names(owner):
    """Leaves out what only a module that is a C extension has, and the mark that stands for it."""
    text = ' '.join(name for name in dir(owner) if name != '__file__' and not name.endswith('_CAPI'))
    take_marks()
    return text


def assign(owner, name, value):
    setattr(owner, name, value)
    return getattr(owner, name)


# What else can be done with an attribute than to call it.
ACTIONS = {
    'getattr': getattr,
    'delattr': delattr,
    'setattr': assign,
    'dir': lambda owner, name: names(owner),
    'unbound': lambda owner, name, *arguments: vars(type(owner))[name](*arguments),
}


def describe(owner, name, action, given):
    if action in ACTIONS:
        return '%s(%s)' % (action, ', '.join((owner, repr(name)) + given))
    return '(%s).%s(%s)' % (owner, name, ', '.join(given[:-1] + (action + given[-1],) if action else given))


def perform(owner, name, action, given):
    """`action` is one of ACTIONS, empty for a call, or 'KEYWORD=' for a call that names its last argument.
    Returns the outcome, and the marks that it earned."""
    owner = makers[owner][0]()
    arguments = [makers[text][0]() for text in given]
    late, result = '', None
    del printed[:]
    take_marks()
    try:
        if not action:
            result = getattr(owner, name)(*arguments)
        elif action in ACTIONS:
            result = ACTIONS[action](owner, name, *arguments)
        else:
            result = getattr(owner, name)(*arguments[:-1], **{action[:-1]: arguments[-1]})
        late = 'late '
        for _ in ():  # CPython sometimes returns with an exception set, and raises it here.
            pass
    except:  # An old-style instance may be raised.
        marks = take_marks()
        outcome = late + show_error(sys.exc_info()[1])
    else:
        marks = take_marks()
        outcome = show(result)
        if isinstance(owner, HOLDERS) and show(owner) or isinstance(result, HOLDERS):
            marks |= take_marks()
        for text, argument in zip(given, arguments):
            if makers[text][1]:
                take_marks()
                outcome += ' | ' + show(argument)
                marks |= take_marks()
    if type(owner) not in PLAIN:
        outcome += ' | ' + show(owner)
    if file in (type(owner), type(result)):
        map(os.remove, os.listdir('.'))
    if printed:
        outcome += ' | printed %r' % printed
    return outcome, marks
