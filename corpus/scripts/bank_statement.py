from decimal import Decimal, ROUND_HALF_UP

CENT = Decimal('0.01')


def instalment(principal, rate, months):
    factor = (1 + rate) ** months
    return (principal * rate * factor / (factor - 1)).quantize(CENT, ROUND_HALF_UP)


balance = Decimal('2500.00')
rate = Decimal('0.065') / 12
payment = instalment(balance, rate, 6)
paid = Decimal(0)
print 'month   interest    balance'
for month in range(1, 7):
    interest = (balance * rate).quantize(CENT, ROUND_HALF_UP)
    balance += interest - payment
    paid += interest
    print '{0:5d} {1:>10} {2:>10,}'.format(month, interest, balance)
print 'payment', payment, 'interest', paid
