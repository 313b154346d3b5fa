import base64
import hashlib
import hmac
import json

KEY = 'an example key'


def sign(payload):
    body = base64.urlsafe_b64encode(json.dumps(payload, sort_keys=True))
    return body + '.' + hmac.new(KEY, body, hashlib.sha1).hexdigest()


def verify(token):
    body, _, signature = token.partition('.')
    if not hmac.compare_digest(signature, hmac.new(KEY, body, hashlib.sha1).hexdigest()):
        return None
    return json.loads(base64.urlsafe_b64decode(body))


for user in 'ann', 'bob':
    token = sign({'user': user, 'admin': user == 'ann'})
    print token
    print verify(token), verify('A' + token[1:])
print base64.b32encode(hashlib.md5(KEY).digest())
