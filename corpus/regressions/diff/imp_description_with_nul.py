import imp
for description in ['\0', 0, 0], ['', u'\0', 0], [u'a\0', '', 0], [u'\xe9\0', '', 0], ['', 'r\0', 1]:
    try:
        imp.load_module('', None, '', description)
    except Exception as error:
        print repr(error)
