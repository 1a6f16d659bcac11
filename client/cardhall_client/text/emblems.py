"""The shapes and colours of emblems, in words."""

from cardhall_client.text.words import _


def shape_names() -> dict[str, str]:
    return {
        "fox": _("Fox"),
        "owl": _("Owl"),
        "crown": _("Crown"),
        "anchor": _("Anchor"),
        "rocket": _("Rocket"),
        "moon": _("Moon"),
        "cat": _("Cat"),
        "bolt": _("Lightning"),
        "fish": _("Fish"),
        "gem": _("Gem"),
        "flame": _("Flame"),
        "star": _("Star"),
    }


def colour_names() -> dict[str, str]:
    return {
        "red": _("Red"),
        "orange": _("Orange"),
        "gold": _("Gold"),
        "lime": _("Lime"),
        "green": _("Green"),
        "teal": _("Teal"),
        "sky": _("Sky blue"),
        "blue": _("Blue"),
        "violet": _("Violet"),
        "pink": _("Pink"),
        "sand": _("Sand"),
        "white": _("White"),
    }
