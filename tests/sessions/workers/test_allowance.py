from bot.sessions.workers.allowance import Allowance


def test_a_debt_outlasts_a_crowd_whose_buckets_are_full_again():
    now = 0
    allowance = Allowance(2, 1, lambda: now)
    allowance.spend("debtor", 102)
    for passer in range(20_000):
        now = passer // 1000
        allowance.spend(passer)
    assert allowance.seconds_until("debtor") == 101 - now
    now = 101
    assert (allowance.seconds_until("debtor"), allowance.seconds_until("debtor", 2)) == (0, 1)
