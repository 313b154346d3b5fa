import abc


class Exporter(object):
    __metaclass__ = abc.ABCMeta

    @abc.abstractmethod
    def export(self, rows):
        pass

    @abc.abstractproperty
    def extension(self):
        pass


class Tabs(Exporter):
    extension = 'tsv'

    def export(self, rows):
        return '\n'.join('\t'.join(map(str, row)) for row in rows)


class Unfinished(Exporter):
    extension = 'xls'


for plugin in Exporter.__subclasses__():
    try:
        exporter = plugin()
    except TypeError as error:
        print error
    else:
        print plugin.__name__, 'writes', exporter.extension
        print exporter.export([(1, 'one'), (2, 'two')])
print isinstance(Tabs(), Exporter), issubclass(dict, Exporter)
