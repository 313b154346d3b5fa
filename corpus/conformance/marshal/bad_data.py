# Data that is cut short or wrong, and values that cannot be written.
import marshal


def attempt(function, argument):
    try:
        print repr(function(argument))[:60]
    except Exception, error:
        print type(error).__name__, error


whole = marshal.dumps([1, 2L, 1.5, "a b", u"c", (None,), {1: 2}, {3}])
for size in range(len(whole)):
    attempt(marshal.loads, whole[:size])
for data in ["0", "?", "l\1\0\0\0\0\0", "l\1\0\0\0\0\x80", "l\0\0\0\x80", "R\0\0\0\0", "u\1\0\0\0\xff", "f\1a",
             "f\0", "(\1\0\0\x000", "<\1\0\0\0[\0\0\0\0", "{N0NN0", "s\xff\xff\xff\x00"]:
    attempt(marshal.loads, data)
for depth in (1999, 2000):
    attempt(lambda data: len(marshal.loads(data)), "(\1\0\0\0" * depth + "N")
    nest = None
    for i in range(depth):
        nest = [nest]
    attempt(marshal.dumps, nest)
for value in (object(), [len], type("Tuple", (tuple,), {})()):
    attempt(marshal.dumps, value)
