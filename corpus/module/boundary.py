x = bytearray('ab')
try: x.__imul__(4611686018427387904)
except Exception: pass
x.insert(-9223372036854775807, 1)
