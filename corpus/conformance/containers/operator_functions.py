# Every function of operator, with right and wrong arguments.
import operator
from operator import attrgetter, itemgetter, methodcaller


def show(*sources):
    for source in sources:
        try:
            result = repr(eval(source))
        except Exception as error:
            result = '%s: %s' % (type(error).__name__, error)
        print source, '->', result


for name in sorted(vars(operator)):
    function = getattr(operator, name)
    if type(function) is type(len):
        print name,
        for arguments in (), (6,), (6, 4), ([1, 2], 1), ([1, 2], 0, 1):
            try:
                print function(*arguments),
            except Exception as error:
                print error if not arguments else type(error).__name__,
        print

show('attrgetter("real", u"imag.real")(3j)', 'attrgetter("a.")(1)', 'attrgetter(1)(1)', 'attrgetter()',
     'itemgetter(1, slice(1))("ab")', 'itemgetter(0)()', 'itemgetter(0)("a", b=1)', 'methodcaller()',
     'methodcaller("format", 1, a=2)("{}{a}")', 'operator._compare_digest("ab", bytearray("ab"))',
     'operator._compare_digest(u"a", u"ab")', 'operator._compare_digest(u"", "")')
