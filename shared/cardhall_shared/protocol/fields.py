"""What players' actions and the operator's orders are both made of."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardhall_shared import limits

Number = Annotated[int, Meta(ge=0, le=limits.LARGEST_INTEGER)]
Text = Annotated[str, Meta(max_length=100)]
Key = Annotated[bytes, Meta(min_length=32, max_length=32)]
# A browser's IP address. Screens and terminals show it, so it can hold nothing that they would obey.
Address = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z.:%_-]{1,64}\Z")]
Role = Literal["kiosk", "wall", "admin", "gateway", "phone", "console"]


class Asked(Struct, frozen=True, tag=True):
    pass
