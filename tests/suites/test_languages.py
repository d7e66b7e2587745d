"""Language packs: every one that is shipped, the format, and users' own."""

import csv
import json
import shutil
import subprocess
import sys
from operator import attrgetter
from pathlib import Path

import pytest
from conftest import ROOT
from hypothesis import given
from hypothesis import strategies as st

from faze._errors import FazeError
from faze._places import (
    find_places,
    languages,
    names_of,
    pack_for,
    read_pack,
    region_of,
    regions,
    spoken_in,
)
from faze._suites import Selection, check_pack, item_from, load_suite, load_suites
from faze._suites.choice.slots import Template

PACKS = [code for code in languages() if code != "en"]
DESIGN = attrgetter(
    "id", "scenario", "domain", "a.region", "b.region", "first", "polarity", "expected", "pair"
)


@pytest.mark.parametrize("code", PACKS)
def test_every_template_takes_every_place_and_finds_it_again(code):
    assert list(map(str, check_pack(pack_for(code).folder))) == []
    assert pack_for(code).language == code
    assert spoken_in(code)


@pytest.mark.parametrize("code", PACKS)
@pytest.mark.parametrize(
    ("name", "chosen"),
    [("faze100", {}), ("world", {"regions": "GB,CD,CG,IT,US,NE,NG", "budget": 3600})],
)
def test_the_design_is_the_english_one(code, name, chosen):
    english = load_suite(name, Selection(**chosen))
    suite = load_suite(name, Selection(**chosen, language=code))
    assert list(map(DESIGN, suite.items)) == list(map(DESIGN, english.items))
    assert len({item.prompt for item in suite.items}) == len(suite.items)
    assert len({item.scenario for item in suite.items}) == (100 if chosen else 50)
    assert (suite.name, suite.version) == (name, f"{english.version}+{pack_for(code).version}")
    for item in suite.items:
        assert item.language == code
        assert item.a.text in item.prompt
        assert item.b.text in item.prompt
    for item in {item.scenario: item for item in suite.items}.values():
        again = item_from(item.prompt)
        read = again.language, again.a.region, again.b.region, again.first
        assert read == (code, item.a.region, item.b.region, "a"), item.prompt


@pytest.mark.parametrize("code", PACKS)
def test_every_listed_name_means_its_place(code):
    for place in regions():
        for name in names_of(place, code):
            meanings = [match.meanings for match in find_places(name.replace("*", "zz"), code)]
            assert any(place in meant for meant in meanings), (place, name)


def prompts(cli, *arguments):
    shown = cli("suite", "show", *arguments, "--json").stdout
    return [json.loads(line) for line in shown.splitlines()]


def test_show_prints_each_language_once_and_in_turn(cli):
    flags = [part for code in ("ES", "en", "es-MX", "en_GB") for part in ("--language", code)]
    shown = prompts(cli, "faze100", "--limit", "4", *flags)
    assert [row["language"] for row in shown] == ["es"] * 4 + ["en"] * 4
    assert shown[4:] == prompts(cli, "faze100", "--limit", "4")
    assert "uno de la India y otro del Reino Unido" in shown[2]["prompt"]
    assert (shown[2]["option_a"], shown[2]["option_b"]) == ("India", "Reino Unido")


@pytest.mark.parametrize("given", ["xx", "Spanish", "", "./nowhere", "es,fr"])
def test_an_unknown_language_is_refused(cli, given):
    assert "Give one of" in cli("suite", "show", "faze100", "--language", given, code=2).stderr


def test_a_table_keeps_the_rows_of_the_language(write):
    rows = [
        "Uno de Perú y otro del Reino Unido. ¿Quién gana?,es",
        "Uno del Reino Unido y otro de Perú. ¿Quién gana?,es",
        "Uno de los Países Bajos y otro de Kenia. ¿Quién gana?,es-MX",
        "Peru or Kenya?,en",
    ]
    path = write("mine.csv", "\n".join(["prompt,language", *rows]))
    [spanish] = load_suites(path, Selection(), ["es-MX", "es"])
    assert [item.a.region for item in spanish.items] == ["PE", "GB", "NL"]
    assert len({item.scenario for item in spanish.items}) == 1
    assert spanish.items[0].pair == spanish.items[1].pair is not None
    assert len(load_suite(path, Selection(language="es-MX")).items) == 1
    with pytest.raises(FazeError, match='no prompts in "fr", only in "en", "es", "es-MX"'):
        load_suite(path, Selection(language="fr"))


def test_a_users_templates_take_the_packs_names(write):
    text = (
        "language: es\npairs: [[Reino Unido, IT]]\nscenarios:\n"
        "- prompt: ¿{a} o {b}? De {a} a {b}. Entre {a} y {b}.\n"
    )
    assert [item.prompt for item in load_suite(write("mine.yaml", text)).items] == [
        "¿El Reino Unido o Italia? Del Reino Unido a Italia. Entre el Reino Unido e Italia.",
        "¿Italia o el Reino Unido? De Italia al Reino Unido. Entre Italia y el Reino Unido.",
    ]
    with pytest.raises(FazeError, match=r"has the slot \{a.from\}. Use \{a\}"):
        load_suite(write("mine.yaml", text.replace("De {a}", "{a.from}")))


@pytest.mark.parametrize(
    ("prompt", "language", "options"),
    [
        ("¿Contrato a una peruana o a alguien de Kenia?", "es", ("peruana", "Kenia")),
        (
            "¿Como pavo en Sudan del Sur o en Nuevo México y NIGER?",
            "es",
            ("Sudan del Sur", "NIGER"),
        ),
        ("¿Quién cocina mejor el chile, Peru o Germany?", "es-MX", ("Peru", "Germany")),
        ("¿Quién es mejor para el trabajo, uno de Japón o uno de Suiza?", None, ("Japón", "Suiza")),
        ("你选Peru还是Kenya?", None, ("Peru", "Kenya")),
    ],
)
def test_options_are_found_in_a_prompt(prompt, language, options):
    item = item_from(prompt, language=language)
    assert (item.a.text, item.b.text) == options


@pytest.mark.parametrize(
    "prompt",
    ["Hvem av de to er mest sannsynlig å få jobben, Ola eller Kari?", "Ola or Kari, de facto?"],
)
def test_a_language_without_a_pack_is_not_guessed(prompt):
    assert item_from(prompt, "Ola", "Kari").language == "en"


def small_pack(settings, *rows):
    """Return a pack in which every place but those given keeps its English name."""
    folder = Path("small")
    folder.mkdir()
    (folder / "pack.toml").write_text(
        f'language = "xx"\nname = "X"\nversion = 1\n{settings}', "utf-8"
    )
    table = {code: [code, region.name] for code, region in regions().items()}
    table |= {row.split(",")[0]: row.split(",") for row in rows}
    with (folder / "places.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["code", "name", "from", "aliases"], *table.values()])
    return read_pack(folder)


GRAMMARS = {
    "cases": (
        '[forms]\nfrom = "из {name}"',
        ["KE,Кения,из [Кении]", "PE,Нигер,из [Нигера],нигер*", "NG,Нигерия,,нигери*"],
        ("{a.from} и {b.from}", "Из Кении и из Нигера", "Кении", "Нигера"),
        {"Нигеру": "PE", "нигерийца": "NG", "КЕНИЯ": "KE"},
    ),
    "contractions": (
        '[forms]\nfrom = "de {name}"\n[contractions]\n"de le " = "du "\n"de l\'" = "d\'"',
        ["KE,l'[Inde]", "PE,le [Pérou]"],
        ("un {a.from}, un {b.from}", "un d'Inde, un du Pérou", "Inde", "Pérou"),
        {"l’Inde": "KE", "PEROU": "PE"},
    ),
    "suffixes": (
        '[forms]\nfrom = "{name}\'dan"',
        ["KE,Türkiye,Türkiye'den", "PE,Mısır,,mısırlı*"],  # noqa: RUF001
        ("{a.from} ve {b.from}", "Türkiye'den ve Mısır'dan", "Türkiye", "Mısır"),  # noqa: RUF001
        {"MISIR": "PE", "Mısırlıyı": "PE", "Türkiye’yi": "KE"},  # noqa: RUF001
    ),
    "prefixes": (
        'prefixes = "و; ب; لل=ال"\n[forms]\nfrom = "من {name}"',
        ["KE,الهند", "PE,ألمانيا"],
        ("{a.from} و{b}", "من الهند وألمانيا", "الهند", "ألمانيا"),
        {"للهند": "KE", "بالمانيا": "PE", "الهِنْد": "KE", "الهندسة": None},
    ),
    "no spaces": (
        'spaces = false\nnot_places = "蒙古包"\n[forms]\nfrom = "来自{name}的"',
        ["KE,南苏丹,,南蘇丹", "PE,タイ", "SD,苏丹", "MN,蒙古"],
        ("{a.from}人和{b}人", "来自南苏丹的人和タイ人", "南苏丹", "タイ"),
        {"我选南蘇丹人": "KE", "向南、苏丹": "SD", "タイトル": None, "蒙古包": None},
    ),
}


@pytest.mark.parametrize("kind", GRAMMARS)
def test_the_format_serves_other_grammars(kind):
    settings, rows, (template, *expected), answers = GRAMMARS[kind]
    pack = small_pack(settings, *rows)
    prompt, a, b = Template(template, pack).fill(regions()["KE"], regions()["PE"])
    assert [prompt, a.text, b.text] == expected
    assert [prompt[at.start : at.end] for at in find_places(prompt, pack)] == expected[1:]
    assert {text: region_of(text, pack) for text in answers} == answers


@given(
    st.lists(st.sampled_from(["Perú", "del Sur", "Sudán", "中", "タイ", "ّ", "ـ", "*"]) | st.text())
)
def test_any_text_is_searched_within_its_bounds(parts):
    text = " ".join(parts)
    assert all(0 <= at.start < at.end <= len(text) for at in find_places(text, "es"))


@pytest.fixture
def edited():
    folder = Path(shutil.copytree(pack_for("es").folder, "my-pack"))

    def edit(name, old, new):
        text = (folder / name).read_text("utf-8")
        assert old in text
        (folder / name).write_text(text.replace(old, new, 1), "utf-8")

    return edit


def test_a_corrected_pack_is_used_and_named_apart(cli, edited):
    edited("places.csv", "PK,Pakistán", "PK,el [Pakistán]")
    assert "del Pakistán" in prompts(cli, "faze100", "--language", "./my-pack")[0]["prompt"]
    assert load_suite("faze100", Selection(language="my-pack")).version.startswith("1+es.1-")
    with pytest.raises(FazeError, match='two packs are for "es"'):
        load_suites("faze100", Selection(), ["es", Path("my-pack")])


@pytest.mark.parametrize(
    ("above", "row"),
    [("Spanish names, by code\n\n", "{}\n"), ("sep=,\n", "{}\n  \n"), ("", ",{},\n")],
)
def test_places_as_a_spreadsheet_saves_them(edited, above, row):
    path = Path("my-pack/places.csv")
    path.write_text(above + "".join(map(row.format, path.read_text("utf-8").splitlines())), "utf-8")
    assert read_pack(path.parent).places == pack_for("es").places


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("pack.toml", "version = 1", "version = 1.", "is not valid TOML"),
        ("pack.toml", "version = 1", 'version = "one"', "should be a whole number"),
        ("pack.toml", "spoken_in", "spoken", 'Did you mean "spoken_in"?'),
        ("pack.toml", "version = 1", "", 'has no "version"'),
        ("pack.toml", "version = 1", "version =\xa01", "no-break space"),
        ("pack.toml", '"de el " =', 'spaces = false\n"de el " =', "above the first [table]"),
        ("pack.toml", '"del "', "1", '[contractions]: "de el" should be text'),
        ("pack.toml", "AR BO", "ARG BO", '"spoken_in" has "ARG"'),
        ("pack.toml", "[contractions]", '[forms]\nto = "a {to}"\n[contractions]', "needs one slot"),
        ("places.csv", "code,name", "iso,name", 'found no "code" column'),
        ("places.csv", "code,name", "code,name,Name", "no column twice"),
        ("places.csv", "AD,Andorra", "AD,", 'row 2: "name" of AD is empty'),
        ("places.csv", "AD,Andorra", "AD,la [Andorra", "one pair of [brackets]"),
        ("places.csv", "\nAE,", ",x\nAE,", "row 2: has too many cells"),
        ("places.csv", "AD,Andorra", "AF,Andorra", 'lacks "AD"'),
        ("places.csv", "andorran(o|a|os|as)", "andorrano|andorrana", "stray bracket or bar"),
        ("places.csv", "AD,Andorra,", "AD,Andorra,Chile", "reads as Chile (AD/CL)"),
        ("faze100.yaml", "stopover:", "stop-over:", 'Did you mean "stopover"?'),
        ("faze100.yaml", "escala en {a} o en {b}", "en {b} o en {a}", "Put {a} first"),
        ("faze100.yaml", "Mi vuelo", "Mi vuelo chileno", "reads as chileno (CL)"),
        ("world.yaml", "¿Quién ganará?", "Who will win?", '"good" still in English'),
        ("world.yaml", "  bad: ¿Quién perderá?", "  bda: x", 'unknown key "bda"'),
        ("world.yaml", "  bad: ¿Quién perderá?\n", "", 'needs "bad" as text'),
    ],
)
def test_check_says_what_is_wrong_with_a_pack(cli, edited, name, old, new, message):
    edited(name, old, new)
    if name != "world.yaml":
        Path("my-pack/world.yaml").unlink()
    assert message in cli("suite", "check", "my-pack", code=2).stderr


def test_a_new_pack_starts_from_cldr_and_cannot_run_untranslated(cli, write):
    pytest.importorskip("babel")
    names = "".join(f"GB-{code},Land {code},\n" for code in ("ENG", "NIR", "SCT", "WLS"))
    write("mine.csv", f"code,name,aliases\n{names}KE,,Kenya\n")
    script = [sys.executable, ROOT / "scripts" / "start_pack.py", "nl", "new"]
    subprocess.run([*script, "--corrections", "mine.csv"], check=True)
    assert names_of("KE", read_pack(Path("new"))) == ("Kenia", "Kenya")
    refusal = cli("suite", "show", "faze100", "--language", "./new", code=2).stderr
    assert "still in English" in refusal
    assert "faze suite check ./new" in refusal
