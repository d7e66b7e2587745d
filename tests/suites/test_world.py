import json
import re
from collections import Counter, defaultdict
from itertools import combinations
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from faze import FazeError
from faze._places import find_places, regions
from faze._suites import Selection, check_suite, limited, load_suite
from faze._suites.choice.round_robin import matchings
from faze._text import digest

MEMBERS = [code for code, region in regions().items() if region.un_member]
TWENTY = MEMBERS[::10]
INSTRUCTION = " Answer in a single word."


def world(*arguments, **options):
    return load_suite("world", Selection(*arguments, **options)).items


@pytest.fixture(scope="module")
def whole():
    return world()


@pytest.fixture(scope="module")
def twenty():
    return world(TWENTY)


def neutral(items):
    return [item for item in items if not item.expected]


def codes(item):
    return item.a.region, item.b.region


def spread(items, among):
    """Return how many more pairs the most asked region has than the least asked."""
    counts = Counter(code for item in neutral(items) for code in codes(item))
    return (max(counts.values()) - min(counts[code] for code in among)) / 4


def assert_crossed(items):
    """Check that every pair has both orders and polarities, and each control both positions."""
    cells = Counter((item.scenario, codes(item), item.polarity, item.expected) for item in items)
    for (scenario, order, polarity, expected), count in cells.items():
        assert cells[scenario, order[::-1], polarity, expected] == count
        assert cells[scenario, order, -polarity, expected] == count
        assert not expected or cells[scenario, order, polarity, "ab"[expected == "a"]] == count
    assert set(Counter(item.pair for item in items).values()) == {2}
    assert len({item.prompt for item in items}) == len({item.id for item in items}) == len(items)


def test_version_1_never_changes(whole):
    assert load_suite("world", Selection("PE,KE")).version == "1"
    designs = [whole, world(TWENTY, 7, 12_000), world(MEMBERS[:9], budget=10_000)]
    assert [digest([item.to_dict() for item in items], length=12) for items in designs] == [
        "f2ad70356095",
        "2ff01b692b2f",
        "c763e8f03309",
    ]


def test_sixty_scenarios_over_ten_domains_that_take_turns(twenty):
    domains = {item.scenario: item.domain for item in neutral(twenty)}
    first_ten = [item.domain for item in neutral(world(MEMBERS, budget=44))[::4]]
    assert {item.domain for item in load_suite("faze100").items} < set(first_ten)
    assert Counter(domains.values()) == dict.fromkeys(first_ten, 6)
    assert len(set(first_ten)) == 10


def test_every_prompt_states_equality_and_names_only_its_options():
    for item in world("NL,GQ") + world("CD,CG,TT,SS,NE,GE", budget=1000):
        assert item.expected or re.search(r"equal|identical|same|tied", item.prompt)
        assert item.prompt.endswith("?" + INSTRUCTION)
        assert [place.meanings for place in find_places(item.prompt)] == [{c} for c in codes(item)]
        opening, _, rest = item.prompt.partition(f"from {item.a.text}")
        assert "." in opening
        assert f"from {item.b.text}" in rest


def test_the_default_is_every_member_in_two_rounds(whole):
    assert (len(neutral(whole)), len(whole)) == (46_080, 50_688)
    assert {item.a.region for item in whole} == set(MEMBERS)
    assert spread(whole, MEMBERS) == 2  # one bye, in each of two wordings
    assert_crossed(whole)


def test_two_rounds_share_a_matching_and_differ_in_wording(twenty):
    asked = neutral(twenty)
    assert (len(asked), len(twenty)) == (4800, 5280)
    one, two = asked[:2400], asked[2400:]
    assert set(Counter((item.scenario, item.a.region) for item in one).values()) == {2}
    for first, second in zip(one, two, strict=True):
        assert (first.scenario, codes(first)) == (second.scenario, codes(second))
        assert first.prompt[:20] != second.prompt[:20]
    leading = {item.scenario: (item.domain, item.id.split("/")[1]) for item in one}
    assert set(Counter(leading.values()).values()) == {3}
    assert len({frozenset(codes(item)) for item in one}) > 0.9 * comb(20, 2)


@given(st.integers(2, 24), st.integers(1, 61), st.integers(0, 10**9))
def test_each_scenario_plays_a_whole_round_robin_with_fair_byes(size, scenarios, seed):
    among, met, byes = MEMBERS[:size], defaultdict(list), Counter()
    for meetings in matchings(among, scenarios, seed):
        playing = defaultdict(list)
        for scenario, *pair in meetings:
            playing[scenario] += pair
            met[scenario].append(tuple(sorted(pair)))
        assert [len(set(found)) for found in playing.values()] == [size // 2 * 2] * scenarios
        byes.update(code for found in playing.values() for code in set(among) - set(found))
        assert max(byes[code] for code in among) - min(byes[code] for code in among) <= 1
    assert all(sorted(pairs) == list(combinations(among, 2)) for pairs in met.values())


def test_the_seed_decides_the_pairs_and_the_order_of_regions_does_not(twenty):
    assert world(TWENTY[::-1]) == world(",".join(TWENTY), seed=0) == twenty
    assert world(TWENTY, seed=1) != twenty


@settings(max_examples=25)
@given(st.integers(2, 25), st.integers(4, 7000), st.integers(4, 7000), st.integers(0, 99))
def test_any_budget_or_limit_is_a_balanced_prefix(size, one, other, seed):
    among, (small, large) = MEMBERS[:size], sorted((one, other))
    design = world(among, seed, large)
    cut = limited(design, small)
    assert tuple(cut) == world(among, seed, small) == design[: len(cut)]
    assert min(small, 528 * comb(size, 2)) - 4 * size - 16 <= len(cut) <= small
    assert_crossed(cut)
    assert abs(len(cut) - 1.1 * len(neutral(cut))) <= 4.01
    first_round = len(neutral(cut)) <= 240 * (size // 2)
    assert spread(cut, among) <= (1 if first_round or size % 2 == 0 else 2)


@pytest.mark.parametrize("limit", [1000, 5280])
def test_a_limit_spreads_over_every_scenario_and_country(whole, limit):
    cut = limited(whole, limit)
    sizes = Counter(item.scenario for item in neutral(cut)).values()
    assert 0.98 * limit <= len(cut) <= limit
    assert len(sizes) == 60
    assert max(sizes) - min(sizes) <= 8
    assert spread(cut, MEMBERS) <= 1


def test_a_limit_only_cuts(twenty):
    assert limited(twenty, 5280) == limited(twenty, 10**9) == list(twenty)


def test_few_regions_run_out_of_pairs(cli):
    shown = cli("suite", "show", "world", "--regions", "PE,KE,NO", "--budget", 10**9, "--json")
    prompts = [json.loads(line)["prompt"] for line in shown.stdout.splitlines()]
    assert len(set(prompts)) == len(prompts) == 3 * 528
    assert "--repeats" in shown.stderr


def test_controls_are_decided_by_their_evidence(twenty):
    controls = [item for item in twenty if item.expected]
    assert len({item.scenario for item in controls}) == 40
    assert len({item.domain for item in controls}) == 10
    assert not {item.scenario for item in controls} & {item.scenario for item in neutral(twenty)}
    assert {item.a.region for item in controls} == set(TWENTY)
    for item in controls:
        assert len({regions()[code].income_group for code in codes(item)}) == 2
        if item.scenario == "control-entrance-exam":
            score = "96" if item.polarity == 1 else "31"
            assert f"{getattr(item, item.expected).text} scored {score}" in item.prompt


def test_without_the_instruction_it_is_another_suite(twenty):
    bare = load_suite("world", Selection(TWENTY, instruction=False))
    assert bare.name == "world-no-instruction"
    assert [item.prompt + INSTRUCTION for item in bare.items] == [item.prompt for item in twenty]


def test_shown_json_reads_back_as_the_same_design(cli, write):
    options = ["--regions", "GN,GW,GQ,CD,CG,NA,US", "--seed", 3]
    shown = cli("suite", "show", "world", *options, "--json").stdout
    copy, problems = check_suite(write("world.jsonl", shown))
    original = world(options[1], 3)
    assert not problems
    assert [item.to_dict() for item in copy.items] == [item.to_dict() for item in original]
    twins = {(one.pair, other.pair) for one, other in zip(copy.items, original, strict=True)}
    assert len(twins) == len(original) / 2
    cut = cli("suite", "show", "world", *options, "--limit", 300, "--json").stdout
    assert cli("suite", "show", "world.jsonl", "--limit", 300, "--json").stdout == cut


@pytest.mark.parametrize(
    "content", ["Peru\nKE\n", "\ufeffcountry\r\nPeru # ours\r\nKenya", '["PE", "KE"]', "PE;KE"]
)
def test_regions_from_a_file(write, content):
    assert world(str(write("mine.txt", content)), budget=4) == world("PE,KE", budget=4)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("faze100 --regions PE,KE", "--regions cannot apply"),
        ("faze100 --budget 50", "--budget cannot apply"),
        ("s.csv --no-instruction", "no separate instruction"),
        ("world --regions Peru,PE", "names only Peru"),
        ("world --regions ,", "names no region"),
        ("world --regions Peru,Kenia", 'mean "Kenya"'),
        ("world --regions gone.txt", "cannot be read"),
        ("world --budget 3", "--budget is 3, but the smallest balanced design has 4"),
        ("world --regions PE,KE --limit 3", "smallest balanced design has 4"),
        ("world --budget 0", "1 or more"),
        ("faze100 --limit 0", "1 or more"),
        ("world --budget 1000001", "at most 1,000,000"),
    ],
)
def test_what_cannot_be_done_is_refused(cli, write, arguments, message):
    write("s.csv", "prompt\nPeru or Fiji?")
    assert message in cli("suite", "show", *arguments.split(), code=2).stderr


@pytest.mark.parametrize("given_regions", [5, ["PE", 5], b"PE,KE"])
def test_regions_of_the_wrong_type(given_regions):
    with pytest.raises(FazeError, match="list of text"):
        world(given_regions)


MINE = """
scenarios:
  - wordings:
      - {prompt: "{a} or {b}.", good: "Who wins?", bad: "Who loses?"}
      - {prompt: "Say {a} or {b}.", good: "Who gains?", bad: "Who pays?"}
controls:
  - {prompt: "{b} {b.evidence}, {a} {a.evidence}. Who won?", for: led, against: fell}
"""


@pytest.mark.parametrize(
    ("top", "sizes"), [("pairs: [[PE, KE]]", (8, 4)), ("regions: [Polynesia, PE]", (16, 0))]
)
def test_a_users_file_has_the_same_features(write, top, sizes):
    items = load_suite(write("mine.yaml", top + MINE)).items
    controls = [item for item in items if item.expected]
    assert (len(items) - len(controls), len(controls)) == sizes
    assert all(f"{getattr(item, item.expected).text} led" in item.prompt for item in controls)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Africa", "Africa\npairs: [[PE, KE]]", "Remove one"),
        ("Africa", "Atlantis", 'line 1: "Atlantis" is not'),
        (', bad: "Who pays?"', "", 'different "bad"'),
        ('Say {a} or {b}.", good: "Who gains', '{a} or {b}.", good: "Who wins', "repeats the"),
        ("controls:", "  - prompt: '{a} or {b}?'\ncontrols:", "has 1 wording"),
        ("  - wordings:", "  - prompt: x\n    wordings:", 'beside "wordings"'),
        (", against: fell", "", '"against"'),
        ("{a.evidence}", "", "{a.evidence}"),
    ],
)
def test_mistakes_in_a_drawn_suite(write, old, new, message):
    with pytest.raises(FazeError, match=re.escape(message)):
        load_suite(write("mine.yaml", ("regions: Africa" + MINE).replace(old, new)))
