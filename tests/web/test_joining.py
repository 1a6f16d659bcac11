"""Who is let in. A proxy's header stands in for a guest's address, as every test is on loopback."""

import ssl
import subprocess
from types import SimpleNamespace
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from cardhall_client.web import reach, refusals
from cardhall_shared import limits
from cardhall_shared.protocol import orders, web
from cardhall_shared.web import read_url
from tests.support.processes import cardhall
from tests.support.web import GatewayProcess, PageSocket, fetch

GUEST = {"X-Forwarded-For": "192.168.1.50"}


def join_code(site):
    return site.admin.until(lambda update: update.view.join_code)


def test_a_guest_types_the_join_code_or_scans_it(site):
    page = site.phone(extra_http_headers=GUEST)
    page.get_by_label(web.NEEDS_JOIN_CODE).fill("<b>x")
    page.get_by_role("button", name="Join").tap()
    expect(page.get_by_label(web.WRONG_JOIN_CODE)).to_have_value("<b>x")
    page.get_by_label(web.WRONG_JOIN_CODE).fill(f" {join_code(site).lower()}")
    page.keyboard.press("Enter")
    site.admin.until(lambda update: update.view.phones)
    page.wait_for_url(lambda url: "join" not in url)

    scanned = fetch(f"{site.url}/?join={join_code(site)}", GUEST)
    assert (scanned.status, scanned.headers["Location"]) == (303, "/")
    cookie = scanned.headers["Set-Cookie"].split(";")[0].removeprefix("cardhall=")
    assert site.socket(cookie=cookie, headers=GUEST).ask("PlayAsGuest") is None
    assert site.socket(headers=GUEST).until_closed()["then"] == "reload"


def test_a_phone_that_is_removed_past_the_cap_or_turned_off_is_told_so(open_site):
    site = open_site("[phones]\nmost = 2")
    first, second = site.socket(), site.socket()
    name = first.do("PlayAsGuest")["you"]["name"]
    second.do("PlayAsGuest")
    assert "all the phones that it can take" in site.socket().until_closed()["reason"]

    site.admin.do(orders.RemovePhone(name))
    assert first.until_closed() == {"type": "Closing", "reason": web.PHONE_REMOVED, "then": "wait"}
    assert site.socket(cookie=first.cookie, headers=GUEST).until_closed()["reason"] == web.NEEDS_JOIN_CODE
    assert second.ask("PlaySolitaire") is None

    site.admin.do(orders.AllowPhones(False))
    second.until_closed()
    assert site.socket(cookie=second.cookie).until_closed()["reason"] == web.PHONES_ARE_OFF
    assert site.socket("wall").until()


def test_only_a_wall_that_staff_have_approved_is_sent_the_join_code(site):
    television, onlooker, phone = site.socket("wall"), site.socket("wall"), site.socket()
    code = television.wait(lambda: television.hall and television.hall["approval_code"], "a code")
    site.admin.do(orders.ApproveKiosk(code))
    join = television.wait(lambda: television.hall["join"], "the invitation")
    assert (join["address"], join["code"]) == (site.url.removeprefix("http://"), join_code(site))
    for other in (onlooker, phone):
        other.ask("GoToLobby")
        assert join["code"] not in "".join(other.frames)

    site.gateway.kill()
    site.gateway.start()
    again = site.socket("wall", cookie=television.cookie)
    assert again.wait(lambda: again.update and again.hall["join"], "the invitation") == join


def test_one_address_can_open_only_so_many_walls(site):
    walls = [site.socket("wall", headers=GUEST) for _ in range(limits.WEB_WALLS_PER_ADDRESS + 1)]
    assert walls[-1].until_closed()["reason"] == refusals.CROWDED.reason
    assert walls[0].until() and site.socket("wall", headers={"X-Forwarded-For": "192.168.1.51"}).until()


def test_a_gateway_elsewhere_shows_a_code_that_must_be_approved_as_a_gateways(site, tmp_path):
    site.admin.do(orders.OpenPairing(5))
    remote = GatewayProcess(tmp_path / "elsewhere", "--server", f"127.0.0.1:{site.dealer.port}")
    remote.launch()
    try:
        *_, code = remote.process.stdout.readline().split()
        assert site.admin.ask(orders.ApproveKiosk(code))
        assert cardhall("admin", "pair-gateway", code, "--data", site.data).returncode == 0
        assert remote.process.stdout.readline().startswith("ready on http://127.0.0.1:")
    finally:
        remote.stop()
    remote.flags = ()
    with remote:
        phone = PageSocket(remote.url)
        assert phone.ask("PlayAsGuest") is None
        phone.close()


def test_a_certificate_is_served_and_a_bad_one_gets_a_sentence(site, tmp_path, command):
    certificate, key = tmp_path / "hall.pem", tmp_path / "hall.key"
    make = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=hall -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True)
    with GatewayProcess(site.data, "--certificate", certificate, "--key", key) as secure:
        trusting = HTTPSHandler(context=ssl.create_default_context(cafile=certificate))
        with build_opener(ProxyHandler({}), trusting).open(secure.url) as page:
            assert (secure.url[:6], "Secure" in page.headers["Set-Cookie"]) == ("https:", True)
    assert "no certificate with its key" in command("web", "--certificate", certificate).complaint
    assert "Cannot read" in command("web", "--certificate", tmp_path / "none").complaint
    assert "is in use" in cardhall("web", "--data", site.data, "--port", site.gateway.port).stderr


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (" Cards.Bar.Example/ ", "http://cards.bar.example"),
        ("HTTPS://cards.bar.example:443", "https://cards.bar.example"),
        ("192.168.1.20:7423", "http://192.168.1.20:7423"),
    ],
)
def test_the_operators_address_is_read_as_people_type_it(typed, read):
    assert read_url(typed, has_certificate=False) == read


def test_guests_are_given_a_real_adapters_address(monkeypatch):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "192.168.7.2", "wlan0": "192.168.8.2"}
    for best in reversed(list(adapters)):
        found = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()
        ]
        monkeypatch.setattr(reach.ifaddr, "get_adapters", found.copy)
        assert reach.guests_address() == adapters.pop(best)


def test_staff_are_told_the_address_with_the_join_code(site, command):
    code = join_code(site)
    said = command("admin", "--data", site.data, "join-code").out
    assert said == f"The join code is {code}. Phones join at {site.url}\n"
