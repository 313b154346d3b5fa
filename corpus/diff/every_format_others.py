# Each part of a format, with each type code.
def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__, str(error)
VALUES = 1234.5 - 0.5j, 2j, 'text', u'text', True, 65
CODES = '', 's', 'e', 'f', 'g', 'c'
for flags in '', '#', '+', ' ', ',', '.0', '.3', '14', '014', '#014', '*<14', '^15', '=+14', '+#015,.2':
    print [outcome(format, value, flags + code) for value in VALUES for code in CODES]
for flags in '', '#', '+', ' ', '.0', '#.0', '.3', '#.9', '14', '-14', '014', '#014', '+014.9':
    print [outcome(('%' + flags + code).__mod__, value) for value in VALUES for code in CODES if code not in 'bn']
