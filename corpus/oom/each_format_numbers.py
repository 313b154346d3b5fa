# The format mini-language, for each kind of number.
def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error
specs = ["", "8", "<+8", "*^9", "= 8", "08,", "011,.1f", "#x", "#010X", "#b", "c", "n", ".3", ".0", "e", "G",
         ".1%", ",x", "dd", ".", "z", u"4"]
for value in (65, -1234567, 2 ** 70, 1234.5, -0.0, float("inf"), 1.5 - 2j, 3j):
    for spec in specs:
        show(format, value, spec)
show(format, 1, "9" * 30)
show((1).__format__, 1)
# py27: each
