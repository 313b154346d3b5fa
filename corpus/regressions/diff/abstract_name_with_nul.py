class Temp10(object):
    0
(0, 0, Temp10)[2].__abstractmethods__ = '\0'; (0, 0, Temp10)[2]()
