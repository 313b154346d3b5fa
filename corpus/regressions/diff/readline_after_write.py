def observe(*values):
    for value in values:
        if value:
            print zip('a', value)
import _io
BufferedRandom5 = _io.BufferedRandom(_io.BytesIO('a'))
observe(BufferedRandom5.write(''), BufferedRandom5)
observe(BufferedRandom5)
