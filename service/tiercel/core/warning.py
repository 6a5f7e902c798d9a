"""How the rules say that a request looks wrong, though they answer it."""

from tiercel.core.output import Output, Wording


class ResultWarning(Output):
    """Something that was carried out, but looks wrong."""

    code: str
    """The kind of warning, such as `stowed_weapon` or `no_ammunition`."""
    pointer: str | None = None
    """The input that it is about, as a JSON pointer."""
    detail: Wording
    """What is the matter, in a sentence."""
