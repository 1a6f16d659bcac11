"""Who gets into the console, and who can do nothing there."""

import json

from cardhall_shared.protocol import orders
from tests.support.console import FormFiller, answer_to


def announcements(site):
    log = answer_to(site.admin, orders.ReadLog()).report.entries
    return [each.by for each in log if each.order == "Announce"]


def test_a_link_from_the_command_is_used_up_only_by_a_post(site, command):
    link = json.loads(command("admin", "--data", site.data, "--json", "console").out)["link"]
    path, preview, sam = link.removeprefix(site.url), FormFiller(site), FormFiller(site)
    assert "cardhall admin console" in preview.get(path).get("/staff").words
    form = {**sam.get(path).hidden(), "name": "Sam"}
    assert "Tonight" in sam.post(path, form).words
    assert "Tonight" in sam.post(path, form).words
    assert preview.post(path, form).status == 403
    assert "That link has been used" in preview.post(path, preview.get(path).hidden()).words
    listed = json.loads(command("admin", "--data", site.data, "--json", "devices").out)["devices"]
    assert [(each["name"], each["rights"]) for each in listed] == [("Sam", "all")]
    assert "▀" not in command("admin", "--data", site.data, "console").out


def test_a_form_sent_again_after_the_gateway_restarts_gives_no_second_order(site):
    sam = FormFiller(site, "night")
    form = {**sam.hidden("/staff/announce"), "text": "Last orders", "minutes": "5"}
    sam.post("/staff/announce", form).post("/staff/announce", form)
    site.gateway.kill()
    site.gateway.start()
    assert "It is on every screen." in sam.post("/staff/announce", form).words
    assert announcements(site) == ["Sam"]
    sam.send("/staff/announce", text="Last orders", minutes="5")
    assert announcements(site) == ["Sam", "Sam"]
