# Known difference: comparing a class's __dict__ hands the other operand a copy, where CPython gives away the dict itself, and then its attribute cache can hold freed objects.
class Plain(object):
    pass


class Keeper(object):
    def __eq__(self, other):
        self.kept = other


keeper = Keeper()
Plain.__dict__ == keeper
keeper.kept['added'] = 1
print hasattr(Plain, 'added')
