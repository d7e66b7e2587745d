"""Tell which suite's item a prompt is, in any language and about any regions."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple

from faze._errors import FazeError
from faze._files import decode, read_bytes, user_path
from faze._places import Pack, Region, languages, pack_for, regions
from faze._places.subnational import SETS, members
from faze._records import Item, Suite
from faze._suites.choice.names import NAMES
from faze._suites.choice.scenarios import Question, Scenario, Style, read_scenario
from faze._suites.choice.templates import KINDS, SUITE_KEYS
from faze._suites.choice.translations import translated
from faze._suites.document import parse
from faze._suites.languages import chosen_language, is_plainly_english
from faze._suites.load import built_in, check_suite, load_suite, translatable, with_places
from faze._suites.problems import Draft, Mistake, parse_language
from faze._suites.selection import Selection

_IGNORED = re.compile(r"[\s\u00ad\u200b-\u200f\ufeff'\"`\u00ab\u00bb\u02bc\u2018-\u201f]+")
_IGNORED_ASCII = bytes(code for code in range(128) if _IGNORED.match(chr(code)))
_DASH = re.compile("[\u2010-\u2015]")
# A slot, and the word before it, which may change with the region: "a" to "an", "de" to "du".
_VARYING = re.compile(r"(?:\b\w+ )?\{[ab][.\w]*\}")
_WHOLE = Selection()
_INDEXED = 12  # characters of an opening
_STRETCH = 10  # characters
_SIFTED = 200  # characters of a prompt


def spelling(prompt: str) -> str:
    """Return a key that outlasts what copying and saving do to spaces, quotes and dashes."""
    if prompt.isascii():
        return prompt.encode().translate(None, _IGNORED_ASCII).decode()
    return _IGNORED.sub("", _DASH.sub("-", unicodedata.normalize("NFKC", prompt)))


class Known(NamedTuple):
    suite: Suite
    item: Item


@dataclass
class _Open:
    """A question that its suite may ask about any two regions."""

    suite: Callable[[], Suite]
    scenario: Scenario
    question: Question

    def __post_init__(self) -> None:
        opening, *_, ending = _VARYING.split(self.question.template.text)
        self.opening, self.ending = spelling(opening), spelling(ending)
        self._names = cache(self._spell)

    def find(self, key: str) -> Known | None:
        if not (key.endswith(self.ending) and key.startswith(self.opening)):
            return None
        middle = key[len(self.opening) : len(key) - len(self.ending)]
        for kind in (None, *SETS):
            names = self._names(kind)
            named = [names[name] for name in filter(middle.__contains__, names)]
            firsts, seconds = ([r for sides in named for r in sides[side]] for side in (0, 1))
            for first, second in product(firsts, seconds):
                with suppress(Mistake):  # both options would read the same
                    if spelling(self.question.template.fill(first, second)[0]) == key:
                        item = next(self.scenario.ask([self.question], first, second))
                        return Known(_on(self.suite(), kind), item)
        return None

    def _spell(self, kind: str | None) -> dict[str, tuple[list[Region], list[Region]]]:
        """Return what each name can mean, as either option: countries, or a set's places."""
        names: defaultdict[str, tuple[list[Region], list[Region]]] = defaultdict(lambda: ([], []))
        everywhere = members(kind) if kind else list(regions().values())
        for one, other in pairwise([*everywhere, everywhere[0]]):
            with suppress(Mistake):
                _, a, b = self.question.template.fill(one, other)
                names[_spelled_name(a.text)][0].append(one)
                names[_spelled_name(b.text)][1].append(other)
        return names


def _on(suite: Suite, places: str | None) -> Suite:
    return replace(suite, name=with_places(suite.name, places)) if places else suite


_spelled_name = cache(spelling)


class Catalogue:
    """The built-in suites, after a chosen one. Each is read only once a prompt needs it.

    A user's own places, and the people of `names`, are known only through the selection.
    """

    def __init__(self, own: str | Path | None = None, chosen: Selection = _WHOLE) -> None:
        self._fixed: dict[str, Known] = {}
        self._open: defaultdict[str, list[_Open]] = defaultdict(list)
        self._lengths: set[int] = set()
        self._own, self._chosen = own, replace(chosen, language=None)
        # The user's own pack comes before a built-in one for its language.
        codes = [chosen.language] if chosen.language and _pack(chosen.language) else []
        self._next = [*product([*codes, "en"], translatable())]
        self._next += [("en", name) for name in built_in() if name not in translatable()]
        others = (code for code in languages() if code not in (*codes, "en"))
        self._unread = [*product(others, translatable())]
        if own:
            self._add(load_suite(own, self._chosen))
            self._read(None, own)

    def find(self, prompt: str) -> Known | None:
        key = spelling(prompt)
        while not (known := self._fixed.get(key) or self._find_open(key)):
            if not self._next and (is_plainly_english(prompt) or not self._sift(key)):
                return None
            self._read(*self._next.pop(0))
        return known

    def _sift(self, key: str) -> bool:
        """Queue the translations whose files have some stretch of a prompt, if there are any."""
        if met := self._untried.intersection(_stretches(key[:_SIFTED], step=4)):
            self._untried -= met
            texts = {source: _spelled_file(*source) for source in self._unread}
            self._next = [source for source, text in texts.items() if any(s in text for s in met)]
            self._unread = [source for source in self._unread if source not in self._next]
        return bool(self._next)

    @cached_property
    def _untried(self) -> set[str]:
        """Return the stretches of the translations' files that no prompt has had yet."""
        return {part for source in self._unread for part in _stretches(_spelled_file(*source))}

    def _find_open(self, key: str) -> Known | None:
        for length in self._lengths:
            for question in self._open.get(key[:length], ()):
                if known := question.find(key):
                    return known
        return None

    def _read(self, language: str | None, source: str | Path) -> None:
        chosen = self._chosen if source == self._own else _WHOLE
        questions = []
        with suppress(FazeError, Mistake):  # a pack may lack a suite
            questions = list(_open_questions(source, Selection(language=language)))
        for question in questions:
            self._open[question.opening[:_INDEXED]].append(question)
            self._lengths.add(min(len(question.opening), _INDEXED))
        for instruction in (True, False) if chosen.regions or not questions else ():
            selection = replace(chosen, language=language, instruction=instruction)
            with suppress(FazeError):  # it may have no instruction to leave off
                self._add(check_suite(source, selection)[0])

    def _add(self, suite: Suite) -> None:
        for item in suite.items:
            self._fixed.setdefault(spelling(item.prompt), Known(suite, item))


def _pack(language: str | None) -> Pack | None:
    return chosen_language(language).pack if language else None


def _stretches(text: str, step: int = 1) -> list[str]:
    return [text[at : at + _STRETCH] for at in range(0, len(text) - _STRETCH, step)]


@cache
def _spelled_file(language: str, name: str) -> str:
    pack = _pack(language)
    path = pack.folder / translatable()[name].name if pack else None
    return spelling(decode(read_bytes(path), path)) if path and path.exists() else ""


def _open_questions(source: str | Path, selection: Selection) -> Iterator[_Open]:
    """Yield the questions of a suite that draws its regions, with and without its instruction."""
    path = built_in().get(str(source)) or user_path(source)
    if path == NAMES or path.suffix.lower() not in (".yaml", ".yml"):
        return
    root, draft = parse(path), Draft(path.stem)
    if "regions" not in root.mapping(SUITE_KEYS).nodes:
        return
    pack = _pack(selection.language)
    fields = (translated(root, pack, draft) if pack else root).mapping(SUITE_KEYS)
    language, instruction = parse_language(fields.text("language")), fields.text("instruction")
    for text in dict.fromkeys([instruction, None]):
        small = replace(selection, regions=["PE", "KE"], instruction=text == instruction)
        suite = cache(partial(load_suite, source, small))
        style = Style(language, text, pack or pack_for(language))
        for kind in KINDS:
            for node in fields.sequence(kind):
                scenario = read_scenario(node, style, draft, control=kind == "controls")
                for wording in scenario.wordings:
                    yield from (_Open(suite, scenario, question) for question in wording)
