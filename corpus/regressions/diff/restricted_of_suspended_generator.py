def generator():
    yield 1
suspended = generator()
next(suspended)
print suspended.gi_frame.f_restricted
