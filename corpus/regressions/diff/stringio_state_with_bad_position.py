import _io
_io.StringIO().__setstate__((u'a', None, 'b', None))
