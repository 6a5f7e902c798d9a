"""The rulesets and languages that a service holds, and the house rules compiled lately."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from hashlib import blake2b
from threading import Lock

from cachetools import LRUCache

from tiercel.core.catalogue import wider_tags
from tiercel.core.output import to_json
from tiercel.core.refusal import Grounds, Refusal, refuse
from tiercel.rulebook.basic import BASIC, basic_rules
from tiercel.rulebook.calculation import Request, SavedRules
from tiercel.rulebook.house_rules.overlay import overlay
from tiercel.rulebook.house_rules.patches import HouseRules
from tiercel.rulebook.house_rules.salvage import overlay_what_fits
from tiercel.rulebook.ruleset import Ruleset
from tiercel.rulebook.ruleset_loader import RulesetLoader
from tiercel.rulebook.ruleset_records import RulesetRecord
from tiercel.rulebook.starter import starter_rules
from tiercel.rulebook.tables import Table
from tiercel.rulebook.translation.languages import Languages
from tiercel.rulebook.translation.locale import Locale
from tiercel.rulebook.translation.record_texts import Translated
from tiercel.rulebook.translation.sources import LanguageFiles

MOST_COMPILED = 40
MOST_COMPILED_BYTES = 500_000
# Even a short diff indexes anew the tables that it touches, and an installed one can be large.
_BYTES_PER_RECORD = 20


class Library:
    """`files` maps the name of each ruleset file to its bytes.

    A bad file raises BrokenRulesets or BrokenLanguages.
    """

    def __init__(
        self, files: Mapping[str, bytes] | None = None, languages: LanguageFiles | None = None
    ) -> None:
        self.files, self.language_files = dict(files or {}), dict(languages or {})
        self.languages = Languages(self.language_files)
        self._loader = RulesetLoader(self.files, self.languages.find)
        self._locales: dict[tuple[str, str], Locale] = {}
        # What looks wrong in each file, though it can be used.
        self.warnings = self._loader.warnings
        self._names = Table("ruleset", self._loader.records)
        self._compiled: LRUCache[tuple[str, bytes], tuple[Ruleset, int]] = LRUCache(
            MOST_COMPILED_BYTES, getsizeof=lambda entry: entry[1]
        )
        # A server compiles large house rules in a thread.
        self._lock = Lock()

    @property
    def reopen(self) -> Callable[[], "Library"]:
        """Makes the same library in another process, whatever is on disk by then."""
        return partial(Library, self.files, self.language_files)

    @property
    def translated_sources(self) -> object:
        """All that an operator has translated, without the names of its files."""
        languages = {tag: sorted(files.values()) for tag, files in self.language_files.items()}
        return sorted(languages.items()), sorted(self._loader.translations.items())

    @cached_property
    def rulesets(self) -> Table[RulesetRecord]:
        """With their digests, for which `starter` has to be compiled."""
        digests = [{"digest": self.get(record.id).digest} for record in self._names]
        records = zip(self._names, digests, strict=True)
        return Table("ruleset", [record.model_copy(update=digest) for record, digest in records])

    def get(self, name: str, pointer: str = "/ruleset", grounds: Grounds = "invalid") -> Ruleset:
        id_ = self._names.require(name, pointer, grounds).id
        return self._loader.rulesets.get(id_) or starter_rules()

    def locale(self, tag: str, ruleset: str = BASIC) -> Locale:
        """`ruleset` is the id of one that is held here."""
        language = self.languages.get(tag)
        if (key := (language.tag, ruleset)) not in self._locales:
            carried, own = self._loader.translations.get(ruleset, {}), Translated()
            for wider in reversed(wider_tags(language.tag)):
                own |= carried.get(wider, {})
            self._locales[key] = Locale(language.voice(own), self.get(ruleset))
        return self._locales[key]

    def load_languages(self) -> None:
        """Parsing one takes too long to be left to a request."""
        for language in self.languages:
            self.locale(language.tag)

    def resolve(self, request: Request) -> Ruleset:
        """The rules that a request asks for."""
        chosen = request.chosen_rules()
        rules = self.get(chosen.ruleset)
        if chosen.house_rules:
            rules = self._with_house_rules(rules, chosen.house_rules, type(chosen) is SavedRules)
        if chosen.expect_digest and chosen.expect_digest != rules.digest:
            detail = f"The rules have the digest {rules.digest}, not the one expected."
            raise refuse("/expectDigest", "digest_mismatch", detail, grounds="conflict")
        return rules

    def _with_house_rules(self, base: Ruleset, diff: HouseRules, is_saved: bool) -> Ruleset:
        text = to_json(diff)
        key = (base.id, blake2b(text).digest())
        with self._lock:
            known = self._compiled.get(key)
        if known and (is_saved or not known[0].left_out):
            return known[0]
        try:
            rules = overlay_what_fits(base, diff) if is_saved else overlay(base, diff, base.id)
        except Refusal as refusal:
            raise refusal.under("/houseRules") from None
        installed = max(base.record_count - basic_rules().record_count, 0)
        size = len(text) + _BYTES_PER_RECORD * installed
        size = min(max(size, MOST_COMPILED_BYTES // MOST_COMPILED), MOST_COMPILED_BYTES)
        with self._lock:
            self._compiled[key] = (rules, size)
        return rules
