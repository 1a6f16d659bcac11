from cardhall_client.kiosk.input.pointer import HIDE_AFTER_S, Pointer


def test_a_laptop_starts_with_a_pointer_and_a_cabinet_without():
    assert Pointer(0, shown=True).is_shown(1)
    assert not Pointer(0, shown=False).is_shown(1)


def test_fingers_never_bring_the_pointer_out():
    pointer = Pointer(0, shown=False)
    for second, leap in enumerate((300, 2, 40)):
        pointer.moved(leap, second)
        pointer.pressed(second)
        assert not pointer.is_shown(second)


def test_a_mouse_keeps_its_pointer_through_quick_clicks_and_still_ones():
    pointer = Pointer(0, shown=False)
    pointer.moved(30, 0)
    assert pointer.is_shown(0.2)
    pointer.moved(30, 0.21)
    for second in range(0, 3 * HIDE_AFTER_S, 10):
        pointer.pressed(second + 0.22)
        assert pointer.is_shown(second + 0.22)


def test_a_finger_or_a_long_rest_puts_the_pointer_away():
    pointer = Pointer(0, shown=True)
    assert not pointer.is_shown(HIDE_AFTER_S)
    pointer.moved(200, 1)
    pointer.pressed(1)
    assert not pointer.is_shown(1)
