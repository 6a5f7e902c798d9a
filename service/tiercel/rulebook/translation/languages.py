"""The languages that a service holds."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from fluent.syntax import ast

from tiercel.core.catalogue import ENGLISH, Catalogue, built_in, built_in_tags, wider_tags
from tiercel.core.output import Output
from tiercel.core.refusal import quoted, refuse
from tiercel.core.voice import Voice, english
from tiercel.rulebook.records.characters import choice_named
from tiercel.rulebook.translation.mistakes import Mistake, mistakes_in
from tiercel.rulebook.translation.record_texts import Translated, translated_records
from tiercel.rulebook.translation.sources import LanguageFiles, Source, parsed


class LanguageEntry(Output):
    """A language that a request can ask for."""

    tag: str
    """Its BCP 47 tag, for `language`."""
    name: str
    """What it calls itself."""
    credit: str
    """Who made the translation."""


class BrokenLanguages(Exception):
    """Language files that cannot be used."""

    def __init__(self, mistakes: list[Mistake]) -> None:
        self.mistakes = mistakes
        super().__init__(mistakes)

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


class Language:
    """`layers` are an operator's files, for wider tags first. They lie over the built-in ones."""

    def __init__(self, tag: str, layers: list[Source]) -> None:
        self.tag = tag
        self._layers = layers

    @cached_property
    def resources(self) -> list[ast.Resource]:
        """Without English, which stands in for whatever any language lacks."""
        tags = [tag for tag in wider_tags(self.tag) if tag in built_in_tags() and tag != ENGLISH]
        ours = [resource for tag in reversed(tags) for resource in built_in(tag)]
        return ours + [layer.resource for layer in self._layers]

    @cached_property
    def catalogue(self) -> Catalogue:
        return english().catalogue if self.tag == ENGLISH else Catalogue(self.tag, self.resources)

    @cached_property
    def records(self) -> Translated:
        return translated_records(self.catalogue) if self.resources else {}

    @property
    def entry(self) -> LanguageEntry:
        name, credit = (self.catalogue.text(f"language_{each}", {}) for each in ("name", "credit"))
        return LanguageEntry(tag=self.tag, name=name or self.tag, credit=credit or "")

    def voice(self, own_records: Translated) -> Voice:
        """With the translations that a ruleset brings."""
        if self.tag == ENGLISH:
            return english()
        names = self.records | own_records
        # A choice may be a subject or a weapon.
        chosen = {
            choice_named(named.id): forms
            for named, forms in names.items()
            if named.table in ("subjects", "items")
        }
        return Voice(self.catalogue, chosen | names)


class Languages:
    """A file that cannot be used raises BrokenLanguages."""

    def __init__(self, files: LanguageFiles) -> None:
        self.sources: Mapping[str, list[Source]] = {
            tag: [parsed(name, raw) for name, raw in sorted(own.items())]
            for tag, own in files.items()
        }
        self._by_tag = {
            tag.lower(): Language(tag, self._layers(tag))
            for tag in (ENGLISH, *sorted({*built_in_tags(), *files} - {ENGLISH}))
        }
        mistakes = [
            mistake
            for tag, own in self.sources.items()
            for mistake in mistakes_in(own, self.get(tag).resources)
        ]
        if any(each.is_fatal for each in mistakes):
            raise BrokenLanguages(mistakes)
        # What looks wrong, though the file can be used.
        self.warnings = mistakes

    def _layers(self, tag: str) -> list[Source]:
        return [each for wider in reversed(wider_tags(tag)) for each in self.sources.get(wider, ())]

    def __iter__(self) -> Iterator[Language]:
        return iter(self._by_tag.values())

    def find(self, tag: str) -> Language | None:
        """`fr-CA` falls back to `fr`. Apps often have the tag as `fr_CA`."""
        tags = wider_tags(tag.strip().lower().replace("_", "-"))
        return next((self._by_tag[each] for each in tags if each in self._by_tag), None)

    def get(self, tag: str) -> Language:
        if language := self._by_tag.get(tag) or self.find(tag):
            return language
        tags = [each.tag for each in self]
        detail = f"This service does not speak {quoted(tag)}. It has {', '.join(tags)}."
        raise refuse("/language", "unknown_id", detail, tags)
