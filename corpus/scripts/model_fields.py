class Field(object):
    def __init__(self, kind, default=None):
        self.kind, self.default = kind, default

    def __get__(self, instance, owner):
        return self if instance is None else instance.__dict__.get(self.name, self.default)

    def __set__(self, instance, value):
        if not isinstance(value, self.kind):
            raise TypeError('%s must be %s, not %r' % (self.name, self.kind.__name__, value))
        instance.__dict__[self.name] = value


class ModelType(type):
    def __init__(cls, name, bases, namespace):
        super(ModelType, cls).__init__(name, bases, namespace)
        cls.fields = sorted(key for key, value in namespace.items() if isinstance(value, Field))
        for key in cls.fields:
            namespace[key].name = key


class Book(object):
    __metaclass__ = ModelType
    title = Field(str, 'untitled')
    pages = Field(int, 0)


book = Book()
print Book.fields
for name, value in ('pages', 320), ('title', 7), ('title', 'Emma'):
    try:
        setattr(book, name, value)
    except TypeError as error:
        print error
    print book.title, book.pages
print vars(book)
