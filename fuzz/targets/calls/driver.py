# Makes the calls in Python, and prints a line for each.
d = [{}, {}, {}, {}]
s = [set(), set(), set(), set()]
l = [[], [], [], []]
t = ['', '', '', '']
i = [iter(()), iter(()), iter(()), iter(())]
waiting = []


def keep(bank, index, function, *operands):
    try:
        result = function(*operands)
    except Exception as error:
        print type(error).__name__, repr(str(error))
    else:
        if bank:
            bank[index] = result
        print 'kept' if bank else repr(result)


def show(*call):
    keep(None, None, *call)


def run_deferred_call():
    if waiting:
        action = waiting.pop(0)
        if action:
            action()


