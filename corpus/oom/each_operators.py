# Reflected and in-place operators of new-style classes.
def attempt(*expressions):
    for expression in expressions:
        try:
            print expression, '->', repr(eval(expression))
        except Exception as error:
            print type(error).__name__, error
def reporter(label, result=None):
    def method(self, *args):
        print label,
        return label if result is None else result
    return method
class Base(object):
    __add__, __radd__ = reporter('Base.add'), reporter('Base.radd')
    __sub__, __rsub__ = reporter('Base.sub', NotImplemented), reporter('Base.rsub', NotImplemented)
    __pow__, __rpow__ = reporter('Base.pow'), reporter('Base.rpow')
    __isub__ = reporter('Base.isub', NotImplemented)
    __neg__, __divmod__ = reporter('neg'), reporter('divmod')
class Same(Base): pass
class Overrides(Base):
    __radd__ = reporter('Overrides.radd')
class Items(list): pass
class Text(str):
    __rmul__ = reporter('Text.rmul')
def subtract_in_place(a, b):
    a -= b
attempt("Base() + Same()", "Base() + Overrides()", "1 + Base()", "Base() - Base()", "Base() - Same()",
        "subtract_in_place(Base(), 1)", "2 ** Base()", "pow(Base(), 2, 3)", "pow(2, Base(), 3)", "-Base()",
        "divmod(Base(), 1)", "~Base()", "Items([1]) + [2]", "Items([1]) + 2", "2 * Items([1])", "3 * Text('a')",
        "Text('a') * 2", "None + Items()", "Items() + Base()", "Text() + Base()", "1 + Text()")
# py27: each
