"""Makes a page from a template, in its reader's language. Whatever fills a template is escaped."""

import jinja2
from aiohttp import web

from cardhall_client.text.catalogues import speaking
from cardhall_client.text.languages import LANGUAGES
from cardhall_client.text.words import _, ngettext, set_apart
from cardhall_client.web.gateway import GATEWAY
from cardhall_client.web.visitors import language_of

TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals.update(_=_, ngettext=ngettext, set_apart=set_apart, languages=LANGUAGES)


def render(request: web.Request, template: str, *, status: int = 200, **values: object) -> web.Response:
    language = language_of(request)
    with speaking(language):
        page = TEMPLATES.get_template(template).render(
            language=language, venue=request.app[GATEWAY].venue, **values
        )
    return web.Response(
        text=page, status=status, content_type="text/html", headers={"Cache-Control": "no-store"}
    )
