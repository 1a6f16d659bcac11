"""Serves what pages are made of: scripts, styles, art and words. Each is made and compressed once."""

import gzip
import hashlib
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from aiohttp import web

from cardhall_client.text.catalogues import catalogue
from cardhall_client.text.languages import LANGUAGES
from cardhall_client.web import pictures
from cardhall_client.web.edition import STATIC
from cardhall_client.web.gateway import GATEWAY

routes = web.RouteTableDef()

# Our own table, as Windows' registry may call a script plain text, which no browser would run.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_ART_KEPT = "max-age=3600"


class _File(NamedTuple):
    suffix: str
    plain: bytes
    gzipped: bytes
    etag: str


@routes.get("/static/{name:.+}")
async def _static(request: web.Request) -> web.Response:
    if (path := _static_paths().get(request.match_info["name"])) is None:
        raise web.HTTPNotFound
    return _served(request, _read(path, path.stat().st_mtime_ns))


@routes.get("/art/{name}.svg")
async def _art(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    if name == "back":
        return _served(request, _back(request.app[GATEWAY].accent))
    if name not in pictures.PICTURES and name.startswith("emblem-"):  # a newer dealer's, or an older's none
        name = "emblem"
    if name not in pictures.PICTURES:
        raise web.HTTPNotFound
    return _served(request, _picture(name), _ART_KEPT)


@routes.get("/favicon.ico")
async def _icon(request: web.Request) -> web.Response:
    """A browser asks for it after any answer in plain text, such as a refusal."""
    return _served(request, _picture("icon"), _ART_KEPT)


@routes.get("/theme.css")
async def _theme(request: web.Request) -> web.Response:
    colours = pictures.colours(request.app[GATEWAY].accent) | pictures.EMBLEM_COLOURS
    variables = "".join(f"{name}:{colour};" for name, colour in colours.items())
    return _served(request, _packed(".css", f":root{{{variables}}}".encode()))


@routes.get("/words/{language}.json")
async def _words(request: web.Request) -> web.Response:
    if (language := request.match_info["language"]) not in LANGUAGES:
        raise web.HTTPNotFound
    return _served(request, _catalogue(language))


def _served(request: web.Request, file: _File, kept: str = "no-cache") -> web.Response:
    """By default a browser asks each time whether it has changed, so an upgrade mixes no scripts."""
    headers = {"Cache-Control": kept, "ETag": f'W/"{file.etag}"', "Vary": "Accept-Encoding"}
    if any(each.value == file.etag for each in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    body = file.plain
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = file.gzipped, "gzip"
    return web.Response(body=body, headers=headers, content_type=_TYPES[file.suffix], charset="utf-8")


def _packed(suffix: str, body: bytes) -> _File:
    return _File(suffix, body, gzip.compress(body), hashlib.sha256(body).hexdigest()[:16])


@cache
def _static_paths() -> dict[str, Path]:
    """A name is looked up here, so no request is ever made into a path."""
    return {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.suffix in _TYPES}


@lru_cache(maxsize=512)
def _read(path: Path, _changed_ns: int) -> _File:
    return _packed(path.suffix, path.read_bytes())


@cache
def _picture(name: str) -> _File:
    return _packed(".svg", pictures.PICTURES[name]().encode())


@lru_cache(maxsize=1)
def _back(accent: pictures.Accent) -> _File:
    return _packed(".svg", pictures.card_back(accent).encode())


@cache
def _catalogue(language: str) -> _File:
    return _packed(".json", msgspec.json.encode(catalogue(language)))
