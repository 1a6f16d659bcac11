"""What players' actions and the operator's orders are both made of."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardhall_shared import limits

Number = Annotated[int, Meta(ge=0, le=limits.LARGEST_INTEGER)]
Text = Annotated[str, Meta(max_length=100)]
Role = Literal["kiosk", "wall", "admin", "gateway", "phone"]


class Asked(Struct, frozen=True, tag=True):
    pass
