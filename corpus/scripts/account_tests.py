import sys
import unittest


class Account(object):
    def __init__(self, balance=0):
        self.balance = balance

    def withdraw(self, amount):
        if amount > self.balance:
            raise ValueError('short by %d' % (amount - self.balance))
        self.balance -= amount


class AccountTest(unittest.TestCase):
    def setUp(self):
        self.account = Account(100)

    def test_withdraw(self):
        self.account.withdraw(30)
        self.assertEqual(self.account.balance, 70)

    def test_overdraft(self):
        with self.assertRaisesRegexp(ValueError, 'short by 1'):
            self.account.withdraw(101)

    @unittest.skip('no interest yet')
    def test_interest(self):
        self.assertAlmostEqual(self.account.interest(), 1.5)


result = unittest.TextTestResult(unittest.runner._WritelnDecorator(sys.stdout), True, 2)
unittest.defaultTestLoader.loadTestsFromTestCase(AccountTest).run(result)
print 'ran', result.testsRun, 'skipped', len(result.skipped)
print 'OK' if result.wasSuccessful() else 'FAILED'
