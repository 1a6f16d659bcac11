"""Staff devices for tests: in a hall with no sockets, and over HTTP with no browser."""

import html
import re
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from cardhall_shared.protocol import staff
from tests.support.hall import Kiosk


def link_from(maker, rights=None):
    return answer_to(maker, staff.MakeStaffLink(rights)).code


def redeeming(link, key, name=""):
    return staff.RedeemStaffLink(link.rpartition("/")[2], key, "10.9.9.9", name)


def staff_device(hall, gateway, maker, name="Sam", rights=None):
    device = Kiosk(hall, f"device-{len(hall.kiosks)}", "console")
    device.may_be_released = False
    gateway.do(redeeming(link_from(maker, rights), device.key, name))
    hall.kiosks[device.key] = device
    hall.settle()
    return device


def answer_to(client, action):
    client.do(action)
    return client.answers[-1]


def site_link(site, rights="all"):
    """Its path."""
    return urlsplit(answer_to(site.admin, staff.MakeStaffLink(rights)).code).path


def console_page(site, rights="all", name="Sam", open_page=None, **options):
    """A real browser, at Tonight. It is a phone's unless `open_page` is `site.laptop`."""
    page = (open_page or site.phone)(site_link(site, rights), **options)
    page.fill("#name", name)
    page.click("button")
    page.wait_for_url("**/staff")
    return page


class FormFiller:
    """Keeps cookies, follows redirects and sends a page's own forms. Much cheaper than a browser."""

    def __init__(self, site, rights=None, name="Sam"):
        self.site, self.cookies = site, CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))
        if rights:
            self.get(link := site_link(site, rights)).post(link, {**self.hidden(), "name": name})

    @property
    def words(self):
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", self.html)).split())

    def get(self, path):
        return self._fetch(Request(self.site.url + path))

    def post(self, path, fields, **headers):
        return self._fetch(Request(self.site.url + path, urlencode(fields).encode(), headers))

    def hidden(self, path="", holding=""):
        """The hidden fields of the first form that is sent to `path`."""
        forms = re.findall("<form.*?</form>", self.html, re.DOTALL)
        form = next(each for each in forms if holding in each and (not path or f'action="{path}"' in each))
        found = re.findall('<input type="hidden" name="([^"]*)" value="([^"]*)"', form)
        return {name: html.unescape(value) for name, value in found}

    def send(self, path, holding="", **typed):
        return self.post(path, {**self.hidden(path, holding), **typed})

    def _fetch(self, request):
        try:
            response = self._opener.open(request, timeout=60)
        except HTTPError as error:
            response = error
        with response:
            self.status, self.html = response.status, response.read().decode()
        return self
