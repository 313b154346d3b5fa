# The Mersenne Twister gives the same sequence for the same seed.
import _random


def show(function, *args, **kwargs):
    try:
        print repr(function(*args, **kwargs))
    except Exception as error:
        print type(error).__name__, error


for seed in (0, 1, -1, 2 ** 32, 2 ** 30000, 1.5, "text"):
    generator = _random.Random(seed)
    print repr(generator.random()), [generator.getrandbits(bits) for bits in (1, 32, 33, 100)]
state = generator.getstate()
first = [generator.random() for _ in range(400)]
generator.setstate(state)
print first == [generator.random() for _ in range(400)], len(state), state[-1]
generator.jumpahead(10 ** 20)
print repr(generator.random())
show(generator.getrandbits, 0)
show(generator.setstate, state[:-1] + (625,))
show(generator.jumpahead, 1.0)
show(generator.seed, [])
