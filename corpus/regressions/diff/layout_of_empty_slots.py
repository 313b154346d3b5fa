class Class2(float):
    __slots__ = ()
class Temp11(object): 1
class Temp13(Temp11): 3
class Temp14(Class2): 0
Temp14.__bases__ = Temp13,
