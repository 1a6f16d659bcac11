def test_a_page_is_told_the_hours_in_its_own_language(open_site):
    site = open_site('[[opening_hours]]\ndates = "1 Jan 2999"\nopens = "5pm"\ncloses = "1am"')
    page = site.socket()

    def hours():
        return page.hall and page.hall["venue"] and page.hall["venue"]["words"]["hours"]

    assert page.wait(hours, "the hours") == ["Tuesday 17:00–01:00"]
    page.socket.send('{"type":"Language","language":"es"}')
    page.wait(lambda: hours() == ["Martes 17:00–01:00"], "the hours in Spanish")
