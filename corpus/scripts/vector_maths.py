import cmath
import math


class Vector(object):
    __slots__ = ('x', 'y')

    def __init__(self, x, y):
        self.x, self.y = x, y

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y)

    def __rmul__(self, factor):
        return Vector(factor * self.x, factor * self.y)

    def __abs__(self):
        return math.hypot(self.x, self.y)

    def __repr__(self):
        return 'Vector(%.2f, %.2f)' % (self.x, self.y)


launch = cmath.rect(20, math.radians(50))
position, speed = Vector(0, 0), Vector(launch.real, launch.imag)
while position.y >= 0:
    print position, 'at %.1f m/s' % abs(speed)
    speed += 0.5 * Vector(0, -9.81)
    position += 0.5 * speed
try:
    position.z = 1
except AttributeError as error:
    print error
