import string
import textwrap

LETTER = string.Template(textwrap.dedent('''\
    Dear $name, your order of $count ${item}s has left our warehouse and should
    reach $city within three working days. The total was $$$total.'''))

ORDERS = [
    dict(name='ada lovelace', count=3, item='gear', city='London', total='12.50'),
    dict(name='alan turing', count=12, item='tape', total='7.00'),
]

wrapper = textwrap.TextWrapper(width=48, initial_indent='  ', subsequent_indent='  ')
for order in ORDERS:
    order['name'] = string.capwords(order['name'])
    try:
        text = LETTER.substitute(order)
    except KeyError as missing:
        print 'warning: no', missing
        text = LETTER.safe_substitute(order)
    print wrapper.fill(text)
    print '-' * 48
