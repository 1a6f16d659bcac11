"""Finds words that are printed over other words."""

from itertools import combinations

from cardhall_client.kiosk.ui.scene import Label, Picture, Veil
from cardhall_client.kiosk.ui.tournament import sliding
from cardhall_client.kiosk.ui.typesetting import LINE_HEIGHT, lines_within, text_width


def overlapping_words(scene):
    inked = []
    for element in scene:
        if isinstance(element, Veil):
            inked.clear()
        elif isinstance(element, Label) and element.text:
            inked.append((element.text, _ink_of(element)))
        elif isinstance(element, Picture) and element.art.paint is sliding._text:
            rect = element.rect
            inked.append(
                (element.art.arguments[0], rect.centred(rect.width, 0.8 * rect.height / LINE_HEIGHT))
            )
    pairs = combinations(inked, 2)
    return [f"overlap: {first} and {second}" for (first, a), (second, b) in pairs if a.overlap(b) > 1]


def _ink_of(label):
    rect, size = label.rect, label.type.size
    lines = lines_within(label.text, label.type, rect.width, rect.height)
    width = max(text_width(line, label.type) for line in lines)
    x = rect.x + (rect.width - width) * {"left": 0, "centre": 0.5, "right": 1}[label.align]
    return rect.centred(width, size * (0.8 + LINE_HEIGHT * (len(lines) - 1)))._replace(x=x)
