"""A finding's sentences, made from its values alone, so that an app can make its own."""

from msgspec.structs import asdict

from tiercel.builder.finding_values import FindingValues, Mention, spell_grade
from tiercel.core.message import Message, MessageValue, Words, all_of, msg, one_of, sentences
from tiercel.core.model import wire_name
from tiercel.core.voice import english

_MOST_NAMED = 6
# The codes whose lists name all of something. The others name alternatives.
_LISTING_ALL = ("hands_full", "background_cap", "too_many_languages", "too_few_languages")


def cause_of(message: str, values: FindingValues) -> Message:
    fields = [
        (wire_name(name), _value(value, message))
        for name, value in asdict(values).items()
        if value is not None
    ]
    if values.level is not None:
        fields.append(("grade", spell_grade(values.level)))
    return Message(f"finding_{message.replace('.', '-')}", tuple(fields))


def worded(message: str, values: FindingValues) -> Words:
    """The cause, and how to mend it."""
    cause = cause_of(message, values)
    advice = Message(f"{cause.key}.advice", cause.values)
    return sentences(cause, advice) if english().catalogue.has(advice.key) else cause


def _value(
    value: Mention | list[Mention] | list[Words] | Words | float, message: str
) -> MessageValue:
    if not isinstance(value, list):
        return value.label if isinstance(value, Mention) else value
    shown = [each.label if isinstance(each, Mention) else each for each in value]
    if len(shown) > _MOST_NAMED:
        shown[_MOST_NAMED - 1 :] = [msg("list_more", count=len(shown) - _MOST_NAMED + 1)]
    return all_of(shown) if message.startswith(_LISTING_ALL) else one_of(shown)
