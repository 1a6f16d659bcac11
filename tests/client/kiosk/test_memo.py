from cardhall_client.art import theme
from cardhall_client.kiosk.ui.geometry import Rect
from cardhall_client.kiosk.ui.memo import remembered
from cardhall_client.kiosk.ui.scene import Label
from cardhall_client.text.catalogues import speaking
from cardhall_client.text.words import _


@remembered
def caption(rect):
    yield Label(_("Settings"), rect, colour=theme.ACCENT)


def test_a_part_is_laid_out_once_until_the_accent_or_the_language_changes(monkeypatch):
    (first,) = caption(Rect(0, 0, 200, 40))
    assert caption(Rect(0, 0, 200, 40))[0] is first
    monkeypatch.setattr(theme, "ACCENT", theme.FOCUS)
    assert caption(first.rect)[0].colour == theme.FOCUS
    with speaking("es"):
        assert caption(first.rect)[0].text == _("Settings") != first.text
