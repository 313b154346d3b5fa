# Bodies that pull on each other, and the Mandelbrot set.
import sys
from math import sqrt


def advance(bodies, dt):
    for i, (position, speed, mass) in enumerate(bodies):
        for other_position, other_speed, other_mass in bodies[:i]:
            dx = position[0] - other_position[0]
            dy = position[1] - other_position[1]
            pull = dt / sqrt(dx * dx + dy * dy + 0.01) ** 3
            speed[0] -= dx * other_mass * pull
            speed[1] -= dy * other_mass * pull
            other_speed[0] += dx * mass * pull
            other_speed[1] += dy * mass * pull
    for position, speed, mass in bodies:
        position[0] += dt * speed[0]
        position[1] += dt * speed[1]


def escape_time(x, y):
    real = imaginary = 0.0
    for turn in xrange(50):
        real, imaginary = real * real - imaginary * imaginary + x, 2.0 * real * imaginary + y
        if real * real + imaginary * imaginary > 4.0:
            break
    return turn


def main():
    bodies = [([float(i), i * i / 3.0], [0.1 * i, -0.2], 1.0 + i) for i in range(6)]
    for _ in xrange(8000):
        advance(bodies, 0.001)
    print '%.6f %.6f' % tuple(bodies[0][0])
    print sum(escape_time(x / 60.0, y / 60.0) for x in range(-120, 40) for y in range(-60, 60))


for _ in range(int(sys.argv[1]) if sys.argv[1:] else 15):
    main()
