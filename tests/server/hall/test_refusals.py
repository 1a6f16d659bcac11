from datetime import datetime

import pytest

from cardhall_shared.protocol import actions, orders
from tests.support.hall import Hall


def log_of(admin):
    entries = admin.do(orders.ReadLog()).answers[-1].report.entries
    return [(each.by, each.order, each.player, each.detail) for each in reversed(entries)]


def test_a_refused_order_is_logged_with_its_reason_and_no_secret():
    hall = Hall()
    admin, _ = hall.kiosk("admin"), hall.account("Ann")
    reasons = [
        admin.ask(each) for each in (orders.SetTableOpen("Attic", False), orders.ResetPin("Ann", "98"))
    ]
    assert log_of(admin) == [
        ("admin", "SetTableOpen", None, f"refused: {reasons[0]} name='Attic' open=False"),
        ("admin", "ResetPin", "Ann", f"refused: {reasons[1]}"),
    ]


def test_orders_from_a_kiosk_that_may_give_none_are_logged_once_a_minute():
    hall = Hall()
    admin, kiosk = hall.kiosk("admin"), hall.kiosk(name="Door")
    for _ in range(5):
        assert kiosk.ask(orders.Mute())
        hall.wait(20)
    assert log_of(admin) == [("Door", "Mute", None, "refused: That cannot be done from here. muted=True")] * 2


@pytest.mark.parametrize(
    ("action", "refusal"),
    [
        (actions.OpenTournament(deals=11), "A tournament has 1 to 10 deals."),
        (actions.OpenTournament(deal_seconds=1), "A deal lasts 5 to 3600 seconds."),
        (actions.Sit(1, 7), "The dealer could not read that message: action.place: this must be at most 6."),
        (actions.SignIn("A" * 101, ""), "action.name: this must have at most 100 letters."),
        (actions.SignIn(5, ""), "action.name: this must be text."),
    ],
)
def test_a_value_out_of_range_is_refused_in_plain_words(action, refusal):
    assert Hall().guest().ask(action).endswith(refusal)


def test_a_report_is_of_the_day_meant_by_the_halls_own_calendar():
    hall = Hall(began_at=datetime(2026, 1, 2, 20))
    hall.restart(down_for_ms=29 * 3_600_000)  # 1 am on the 4th, in the night of the 3rd
    admin = hall.kiosk("admin")
    for text in ("yesterday", "Friday", "2 Jan", "2026-01-02"):
        assert admin.do(orders.ReadDay(text)).answers[-1].report.date == "2026-01-02"
    assert "year, month and day" in admin.ask(orders.ReadDay("01/02/2026"))
