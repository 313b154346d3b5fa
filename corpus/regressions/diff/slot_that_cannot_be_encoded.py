class Temp8(object):
    __slots__ = {0: 0, u'\uac01': 4}
