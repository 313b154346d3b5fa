# A tree is a tuple of a template and the trees that fill its holes. It can be run quickly, or written as a scenario.
#
# A template that starts with @ is a step: it is run for its effect on its first child, which is then its value.

trace = []  # the line numbers of the methods that have called back


def record_callback(*results):
    trace.append(sys._getframe(1).f_lineno)
    return results[0]


def class_source(name, lines):
    base = CLASSES[name][0]
    head = 'class %s(%s):' % (name, base) if base else 'class %s:' % name
    return [head] + ['    def ' + line for line in lines] if lines else [head + ' pass']


def define_class(name):
    """Each method gets a line number of its own."""
    lines, first = CLASSES[name][1], FIRST_CLASS_LINE + len(line_of)
    exec '\n' * (first - 2) + '\n'.join(class_source(name, lines)) in scope
    line_of.update([(first + place, (name, line)) for place, line in enumerate(lines)])


FIRST_CLASS_LINE = 1000
scope = {'hook': record_callback, '__name__': 'scenario'}  # the globals of trees
line_of = {}
parsed, compiled = {}, {}


def parse(template):
    """Returns the text between its holes, the child that fills each hole, and the sort of each child."""
    if template not in parsed:
        pieces = template.lstrip('@').split('$')
        places, sorts = [], ''
        for piece in pieces[1:]:
            sorts += piece[0].strip('=')
            places.append(len(sorts) - 1)
        parsed[template] = pieces[:1] + [piece[1:] for piece in pieces[1:]], places, sorts
    return parsed[template]


def fill(template, text_of_child):
    pieces, places, _ = parse(template)
    return pieces[0] + ''.join([text_of_child(place) + piece for place, piece in zip(places, pieces[1:])])


def define(template, lines):
    parameters = ', '.join(['c%d' % place for place in range(len(parse(template)[2]))])
    names = {}
    exec 'def build(%s):\n %s' % (parameters, '\n '.join(lines)) in scope, names
    return names['build']


def value_function(template):
    if template[0] != '@':
        return define(template, ['return ' + fill(template, 'c%d()'.__mod__)])
    return define(template, ['first = c0()', fill(template, lambda place: 'c%d()' % place if place else 'first'),
                             'return first'])


def compiles(text, mode):
    try:
        return bool(compile(text, '', mode))
    except SyntaxError:
        return False


def action_function(template):
    """Makes the operands and runs the set-up first, so that the callbacks of the action can be told from theirs."""
    operands = []

    def operand(place):
        operands.append('v%d = c%d()' % (len(operands), place))
        return 'v%d' % (len(operands) - 1)
    statements = top_statements(fill(template, operand).split('\n'))
    action = statements.pop()
    if compiles(action, 'eval'):
        action = 'return ' + action
    return define(template, operands + statements +
                  ['begin_action(%s)' % ('v0' if '$r' in template else 'None'), 'try:'] +
                  [' ' + line for line in action.split('\n')] + ['finally: end_action()'])


def builder(tree, make_function=value_function):
    """A function that runs the tree afresh."""
    key = tree[0], make_function
    function = compiled.get(key) or compiled.setdefault(key, make_function(tree[0]))
    return partial(function, *map(builder, tree[1:])) if len(tree) > 1 else function


def grow(template, depth=0):
    if '$m' in template:
        template = template.replace('$m', choice(VALUES['m']))
    return (template,) + tuple([random_value(sort, depth + 1) for sort in parse(template)[2]])


def random_value(sort, depth=0):
    if sort == 'v':
        sort = choice(ANY_VALUE if depth < 3 else 'nk')
    template = choice(VALUES['k' if sort == 'e' and depth > 2 else sort])
    if len(template) == 2 and template[0] == '$':
        return random_value(template[1], depth)
    return grow(template, depth) if depth < 7 or '$' not in template else ('None',)


def nodes(tree, path=(), sort='v'):
    """Each node, with its path and the sort of its hole. The root is first."""
    found = [(path, tree, sort)]
    for place, child_sort in enumerate(parse(tree[0])[2]):
        found += nodes(tree[place + 1], path + (place + 1,), child_sort)
    return found


def replace(tree, path, new):
    if not path:
        return new
    return tree[:path[0]] + (replace(tree[path[0]], path[1:], new),) + tree[path[0] + 1:]


PLAIN = set([template for sort in 'nskf' for template in VALUES[sort] if '$' not in template or sort == 's'] +
            ['x', 'n', '()', 'slice($n, $n)', 'slice($n, $n, $n)'])
# These make a value through which its children can be reached, or copy them.
DISPLAYS = ('[', '{', '($', '(lambda', 'set(', 'frozenset(', '_collections.deque($l', 'List(', 'Dict(', 'type(',
            'Meta(')


class Writer(object):
    """Writes a tree as lines. What a callback can change gets a name, unless it can be reached without one."""

    def __init__(self, names_values=True):
        self.lines, self.names, self.names_values = [], list('hgfedcba'), names_values

    def name(self, text):
        if text.isalpha() or not self.names:
            return text
        self.lines.append('%s = %s' % (self.names[-1], text))
        return self.names.pop()

    def text(self, tree, is_root=False):
        template = tree[0]
        if template[0] == '@':
            first = self.name(self.text(tree[1]))
            self.lines.append(fill(template, lambda place: self.operand(tree[place + 1]) if place else first))
            return first
        if template.startswith(DISPLAYS) and not is_root:
            return fill(template, lambda place: self.text(tree[place + 1]))
        return fill(template, lambda place: self.operand(tree[place + 1], place == 0 and template[0] == '$'))

    def operand(self, tree, is_receiver=False):
        text = self.text(tree)
        if self.names_values and tree[0] not in PLAIN:
            return self.name(text)
        return '(%s)' % text if ' % ' in tree[0] or text[0] in '-0123456789' and is_receiver else text

    def statement(self, tree):
        text = self.text(tree, True)
        return self.lines + text.split('\n')


def words_in(text):
    return text.translate(NOT_WORDS).split()


NOT_WORDS = ''.join([c if c.isalnum() or c == '_' else ' ' for c in map(chr, range(128))] + [' '] * 128)


def preamble(body, keeps):
    """The imports and the classes that the body needs. `keeps` says whether a class keeps a line that calls back."""
    lines, words = [], set(words_in('\n'.join(body)))
    for name in sorted(words.intersection(CLASSES)):
        lines += class_source(name, [line for line in CLASSES[name][1] if 'hook(' not in line or keeps(name, line)])
    text = '\n'.join(lines + body)
    words = set(words_in(text))
    used = sorted([name for name in knowledge.modules if name.partition('.')[0] in words and
                   (name + '.' in text or name == '__builtin__')])
    return (['import ' + ', '.join(used)] if used else []) + lines


def without_callbacks(body):
    return map(default_results, preamble(body, lambda name, line: True)) + body


def one_line(tree):
    return '; '.join(Writer(False).statement(tree))
