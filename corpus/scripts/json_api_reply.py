import datetime
import decimal
import json


class Encoder(json.JSONEncoder):
    def default(self, value):
        if isinstance(value, datetime.date):
            return value.isoformat()
        if isinstance(value, decimal.Decimal):
            return str(value)
        if isinstance(value, set):
            return sorted(value)
        return super(Encoder, self).default(value)


reply = {'id': 7, 'due': datetime.date(2017, 1, 31), 'price': decimal.Decimal('19.90'), 'tags': {'new', 'gift'}}
text = json.dumps(reply, cls=Encoder, indent=1, sort_keys=True)
print text
print json.loads(text) == reply
print json.loads('{"ratio": 0.1, "big": 1e3}', parse_float=decimal.Decimal)
try:
    json.dumps({'root': 1j}, cls=Encoder)
except TypeError as error:
    print error
