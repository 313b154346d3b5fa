# The encoder reads a member's value before it encodes the key.
import _json


def encode_key(key):
    members.clear()
    return key


members = {'key': 1}
try:
    _json.make_encoder(None, None, encode_key, None, ':', ',', False, False, True)(members, 0)
except RuntimeError as error:
    print error
