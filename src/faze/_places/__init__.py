"""Countries, states and cities, their names in each language, and finding them in text."""

from faze._places.countries import Region, regions
from faze._places.finder import (
    find_places,
    is_plain_word,
    lookup,
    names_of,
    place_phrases,
    region_of,
)
from faze._places.grammar import Form, joined
from faze._places.mentions import ANOTHER, mentions
from faze._places.packs import Pack, languages, pack_for, read_pack, spoken_in
from faze._places.phrases import Match, Phrases, fold, words
from faze._places.region_lists import parse_regions
