"""Who gets into the console, and who can do nothing there."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from cardhall_shared.protocol import orders, staff
from tests.support.console import FormFiller, answer_to, console_page
from tests.web.playing import screen, tap

_FIELDS = "button => Object.fromEntries(new FormData(button.form))"
_POST = """([action, fields]) => {
  const form = Object.assign(document.createElement("form"), {method: "post", action});
  for (const [name, value] of Object.entries(fields)) {
    form.append(Object.assign(document.createElement("input"), {name, value}));
  }
  document.body.appendChild(form).submit();
}"""


@pytest.fixture
def other_port(tmp_path):
    """Where another site is served."""
    (folder := tmp_path / "elsewhere").mkdir()
    (folder / "index.html").write_text('<link rel="icon" href="data:,">Win a prize')
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server.server_port
        server.shutdown()


def last_orders(page):
    return page.get_by_role("button", name="Last orders, please")


def status_of_posting(site, page, fields):
    with page.expect_navigation() as navigation:
        page.evaluate(_POST, [f"{site.url}/staff/announce", fields])
    return navigation.value.status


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


def test_a_players_phone_another_site_and_a_revoked_device_can_do_nothing(site, other_port):
    site.expected_errors.append("status of 403")
    sam = console_page(site)
    form = last_orders(sam).evaluate(_FIELDS)

    phone = site.phone(reduced_motion="reduce")
    tap(phone, "guest")
    expect(screen(phone, "lobby")).to_be_visible()
    for path in "/staff", "/staff/players", "/staff/devices":
        phone.goto(path)
        expect(phone.get_by_role("heading")).to_have_text("Staff only")
        expect(phone.locator("form")).to_have_count(0)
    assert status_of_posting(site, phone, form) == 403

    # In Sam's own browser, which sends its cookie along from another port of the same host.
    tab = sam.context.new_page()
    for host in "localhost", "127.0.0.1":
        tab.goto(f"http://{host}:{other_port}/")
        assert status_of_posting(site, tab, form) == 403
    tab.goto("/staff/players")
    assert status_of_posting(site, tab, {**form, "proof": ""}) == 403
    assert announcements(site) == []
    tab.goto("/staff/players")
    assert (status_of_posting(site, tab, form), announcements(site)) == (200, ["Sam"])

    form = last_orders(tab).evaluate(_FIELDS)
    site.admin.do(staff.RevokeDevice("Sam"))
    expect(sam.locator("h1")).to_have_text("Staff only")
    assert (status_of_posting(site, sam, form), announcements(site)) == (403, ["Sam"])


def test_a_double_tap_a_reload_and_a_lost_answer_each_give_one_order(site):
    sam = console_page(site, "night")
    last_orders(sam).dblclick(delay=40)
    expect(sam.locator(".note")).to_have_text("It is on every screen.")
    sam.reload()
    assert announcements(site) == ["Sam"]

    def carry_out_and_lose_the_answer(route):
        route.fetch(max_redirects=0)
        site.gateway.kill()
        route.abort()

    sam.route("**/staff/announce", carry_out_and_lose_the_answer, times=1)
    with sam.expect_event("requestfailed", lambda request: request.method == "POST"):
        last_orders(sam).tap(no_wait_after=True)
    assert announcements(site) == ["Sam"] * 2
    site.gateway.start()
    with sam.expect_request(lambda request: request.method == "POST"):
        sam.reload()
    expect(sam.locator(".note")).to_have_text("It is on every screen.")
    assert announcements(site) == ["Sam"] * 2


def test_an_order_given_anew_after_going_back_is_carried_out(console_with_back):
    sam = console_with_back
    sam.add_init_script("onpageshow = (event) => event.persisted && (sessionStorage.kept = 'yes')")
    sam.get_by_role("link", name="New tournament").click()
    sam.wait_for_url("**/new-event")
    stamp = sam.input_value("[name=stamp]")
    sam.get_by_role("button", name="Open it").click()
    expect(sam.locator("#events article")).to_have_count(1)

    with sam.expect_event("load"):
        sam.evaluate("history.back()")
    assert sam.evaluate("sessionStorage.kept") == "yes"
    assert sam.input_value("[name=stamp]") != stamp
    sam.get_by_role("button", name="Open it").click()
    expect(sam.locator("#events article")).to_have_count(2)
