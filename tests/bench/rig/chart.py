"""CPU a move as bars, in SVG: a panel for each load, and in it a group for each size."""

_COLOURS = {"dealer": "#12714b", "floor": "#a9b1ad", "boardgame.io": "#c98a1b", "colyseus": "#5a6fc0"}
_NAMES = {"dealer": "Cardhall", "floor": "The floor", "boardgame.io": "boardgame.io", "colyseus": "Colyseus"}
_TITLES = {"flat": "Flat out", "steady": "500 moves a second"}
_MARGIN, _LABELS, _LONGEST_BAR, _PANEL, _ROW, _TOP = 20, 96, 250, 410, 20, 76


def chart(medians):
    loads, sizes, servers = (
        list(dict.fromkeys(row[key] for row in medians)) for key in ("load", "clients", "server")
    )
    group = _ROW * len(servers) + 36
    width, height = 2 * _MARGIN + _PANEL * len(loads), _TOP + group * len(sizes) + _MARGIN
    scale = _LONGEST_BAR / max(row["cpu_us"] for row in medians)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        ' font-family="sans-serif" font-size="13" fill="#1d2421">',
        f'<rect width="{width}" height="{height}" rx="8" fill="#fff"/>',
        _text(_MARGIN, 32, "Server CPU for each move, in µs", 'font-size="17" font-weight="bold"'),
    ]
    for row in medians:
        left = _MARGIN + _PANEL * loads.index(row["load"])
        top, line = _TOP + group * sizes.index(row["clients"]), servers.index(row["server"])
        if line == 0:
            title = f"{_TITLES[row['load']]}, {row['clients']:,.0f} clients"
            parts.append(_text(left, top - 8, title, 'font-weight="bold"'))
        parts += _bar(left, top + _ROW * line, row, scale)
    if any(map(_fell_behind, medians)):
        parts.append(_text(_MARGIN, height - _MARGIN, "* Did not keep up with the rate", 'fill="#5c6661"'))
    return "\n".join([*parts, "</svg>\n"])


def _bar(left, top, row, scale):
    length, colour = scale * row["cpu_us"], _COLOURS[row["server"]]
    return [
        _text(left, top + 13, _NAMES[row["server"]]),
        f'<rect x="{left + _LABELS}" y="{top}" width="{length:.1f}" height="16" rx="2" fill="{colour}"/>',
        _text(left + _LABELS + length + 6, top + 13, f"{row['cpu_us']:,.0f}{'*' * _fell_behind(row)}"),
    ]


def _fell_behind(row):
    return row["latency_withheld"] == "fell behind"


def _text(x, y, words, style=""):
    return f'<text x="{x:.0f}" y="{y}" {style}>{words}</text>'
