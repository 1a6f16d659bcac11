"""Writes the wire's types for the browser's script, so that `tsc` fails when the two drift apart."""

from collections import Counter
from pathlib import Path

from msgspec import inspect

from cardhall_client.text.broadcast import Picture
from cardhall_client.web.messages import FromBrowser, ToBrowser
from cardhall_shared.protocol.actions import Action
from cardhall_shared.protocol.messages import Update
from cardhall_shared.protocol.views import Own, View

TARGET = Path(__file__).parents[2] / "build/wire.d.ts"
SENT = {"View": View, "Own": Own, "ToBrowser": ToBrowser | Update, "OnTheWall": View | Picture}
ASKED = {"Action": Action, "FromBrowser": FromBrowser}


def parts_of(kind):
    if isinstance(kind, inspect.StructType):
        return [field.type for field in kind.fields]
    one = [getattr(kind, name) for name in ("item_type", "value_type", "type") if hasattr(kind, name)]
    return [*one, *getattr(kind, "types", ()), *getattr(kind, "item_types", ())]


def structs_in(kinds, found):
    for kind in kinds:
        if isinstance(kind, inspect.StructType):
            if kind.cls in found:
                continue
            found[kind.cls] = kind
        structs_in(parts_of(kind), found)
    return found


def spelt(kind, names):
    parts = [] if isinstance(kind, inspect.StructType) else [spelt(part, names) for part in parts_of(kind)]
    match kind:
        case inspect.StructType():
            return names[kind.cls]
        case inspect.UnionType() | inspect.Metadata():
            return " | ".join(parts)
        case inspect.LiteralType():
            return " | ".join(map(repr, kind.values))
        case inspect.TupleType():
            return f"[{', '.join(parts)}]"
        case inspect.CollectionType():
            return f"Array<{parts[0]}>"
        case inspect.DictType():
            return f"Record<string, {parts[0]}>"
    plain = {"IntType": "number", "FloatType": "number", "BoolType": "boolean", "NoneType": "null"}
    return (plain | {"StrType": "string", "BytesType": "string", "AnyType": "any"})[type(kind).__name__]


def members(unions):
    """Each by itself, as msgspec refuses a union in which two share a tag."""
    return {name: [inspect.type_info(each) for each in union.__args__] for name, union in unions.items()}


def declarations():
    """The gateway fills in every default and may word any struct. A request may leave defaults out."""
    unions = members(SENT | ASKED)
    sent = structs_in([kind for name in SENT for kind in unions[name]], {})
    every = structs_in([kind for name in ASKED for kind in unions[name]], dict(sent))
    uses = Counter(cls.__name__ for cls in every)
    # The two games each have `Rules`, and so there are `BlackjackRules` and `SolitaireRules`.
    names = {
        cls: cls.__module__.split(".")[1].title() * (uses[cls.__name__] > 1) + cls.__name__ for cls in every
    }
    for name, kinds in unions.items():
        yield f"type {name} = {' | '.join(spelt(kind, names) for kind in kinds)};"
    for cls, kind in every.items():
        fields = [f"type: {kind.tag!r}"] * bool(kind.tag)
        for field in kind.fields:
            optional = "?" * (cls not in sent and not field.required)
            fields.append(f"{field.encode_name}{optional}: {spelt(field.type, names)}")
        if cls in sent:
            fields.append("words: Record<string, any>")
        if cls is Update:
            fields.append("age_ms: number")
        yield f"interface {names[cls]} {{ {'; '.join(fields)} }}"


if __name__ == "__main__":
    TARGET.parent.mkdir(exist_ok=True)
    TARGET.write_text("declare namespace Wire {\n" + "\n".join(declarations()) + "\n}\n", encoding="utf-8")
