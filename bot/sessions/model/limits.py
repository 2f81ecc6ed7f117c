"""What a stored value can be. One that is not is damaged."""

from typing import Annotated

from msgspec import Meta

Id = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Seconds = Annotated[float, Meta(ge=-1e10, le=1e10)]  # a time, or a length of it

# What reading a damaged value, or working with one, can raise. msgspec's errors are among them.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)
