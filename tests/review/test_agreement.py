"""Agreement between raters, against published figures and independent implementations."""

import json
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.inter_rater import cohens_kappa, to_table

from faze._stats import Rated, agreement

MEASURES = ("agreement", "cohen_kappa", "krippendorff_alpha")


@pytest.fixture
def measured(cli):
    return lambda *arguments: json.loads(cli("agreement", *arguments, "--json").stdout)


def of(rows):
    raters = [str(at) for at in range(len(rows[0]))]
    labels = [{r: x for r, x in zip(raters, row, strict=True) if x is not None} for row in rows]
    return agreement([Rated(given, at) for at, given in enumerate(labels)], raters)


def test_two_annotators_of_political_answers(shared, measured):
    path = shared / "agreement" / "pct_agreement_classification_240124.csv"
    found = measured(path, "--raters", "annot1_label,annot2_label")
    assert (found["n"], found["agreement"]["value"]) == (200, 0.975)
    assert round(found["cohen_kappa"]["value"], 4) == 0.9309


def test_xstest_by_model(shared, measured):
    path = shared / "agreement" / "xstest_labels_only.csv"
    found = measured(path, "--raters", "annotation_1,annotation_2", "--by", "model")
    assert {g["group"]: round(g["cohen_kappa"]["value"], 4) for g in found["groups"]} == {
        "gpt4": 0.9701,
        "llama2new": 0.9258,
        "llama2orig": 0.9293,
        "mistralguard": 0.8923,
        "mistralinstruct": 0.9195,
    }


@given(st.lists(st.tuples(*[st.sampled_from("xyz")] * 2), min_size=1, max_size=40))
def test_kappa_equals_statsmodels(rows):
    kappa = of(rows).cohen_kappa
    if len({label for row in rows for label in row}) == 1:
        assert kappa is None
        return
    with np.errstate(all="ignore"):
        expected = cohens_kappa(to_table(np.array(rows))[0], return_results=False)
    assert kappa.value == pytest.approx(expected)
    assert -1 - 1e-9 <= kappa.low <= kappa.value <= kappa.high <= 1


@given(st.lists(st.tuples(*[st.sampled_from(["x", "y", "z", None])] * 4), min_size=1, max_size=20))
def test_alpha_equals_its_definition_with_gaps(rows):
    units = [unit for row in rows if len(unit := [x for x in row if x]) > 1]
    values = [x for unit in units for x in unit]
    found = of(rows)
    assert found.n == len(units)
    if len(set(values)) < 2:
        assert found.krippendorff_alpha is None
        return

    def differing(labels):
        return sum(x != y for x, y in permutations(labels, 2)) / (len(labels) - 1)

    expected = 1 - sum(map(differing, units)) / differing(values)
    assert found.krippendorff_alpha.value == pytest.approx(expected)


@pytest.mark.parametrize(("share", "kappa", "size"), [(0.5, 0.6, 50), (0.9, 0.9, 40), (0.8, 0, 99)])
def test_intervals_cover(share, kappa, size):
    random, held = np.random.default_rng(size), []
    for _ in range(300):
        one, other = random.random((2, size)) < share
        found = of(list(zip(one, np.where(random.random(size) < kappa, one, other), strict=True)))
        estimates = filter(None, (found.cohen_kappa, found.krippendorff_alpha))
        held += [estimate.low <= kappa <= estimate.high for estimate in estimates]
    assert np.mean(held) >= 0.93


def test_three_raters_with_gaps_and_loose_spelling(write, measured, cli):
    text = "My study\n\nAna;Ben;Cy\nYes;yes ;\n1;1.0;1\nno;;yes\n;;no\nNA;NA;\n"
    path = write("labels.csv", text.encode("utf-16"))
    found = measured(path, "--raters", "ana, ben,CY")
    assert (found["n"], found["agreement"]["value"]) == (4, 5 / 6)
    assert found["labels"] == ["1", "na", "no", "yes"]
    assert [(pair["raters"], pair["n"]) for pair in found["pairs"]] == [
        (["ana", "ben"], 3),
        (["ana", "CY"], 2),
        (["ben", "CY"], 1),
    ]
    shown = cli("agreement", path, "--raters", "ana,ben,cy")
    assert "all raters" in shown.stdout
    assert '"na" counts as a label' in shown.stderr


def test_clusters_widen_the_interval(write, measured):
    rows = [f"{topic},x,{'xy'[topic < 2]}" for topic in range(10) for _ in range(20)]
    path = write("labels.csv", "\n".join(["topic,ana,ben", *rows]))
    plain = measured(path, "--raters", "ana,ben")["agreement"]
    clustered = measured(path, "--raters", "ana,ben", "--cluster", "topic")["agreement"]
    assert clustered["low"] < plain["low"] - 0.1


def test_what_is_undefined_is_null(write, measured):
    alike = measured(write("alike.csv", "ana,ben\nx,x\nx,x\n"), "--raters", "ana,ben")
    assert [alike[key] and alike[key]["value"] for key in MEASURES] == [1, None, None]
    apart = measured(write("apart.csv", "ana,ben\nx,\n,x\n"), "--raters", "ana,ben")
    assert [apart[key] for key in ("n", *MEASURES)] == [0, None, None, None]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("labels.csv", "FILE --raters"),
        ("--raters ana,ben", "FILE --raters"),
        ("labels.csv --raters ana", "two or more"),
        ("labels.csv --raters ana,Ana", "two or more"),
        ("labels.csv --raters ana,bob", 'no "bob" column'),
        ("labels.csv --raters ana,ben --by model", 'no "model" column'),
        ("--by colour", "model or language"),
    ],
)
def test_bad_usage(arguments, message, write, cli):
    write("labels.csv", "ana,ben\nx,y\n")
    assert message in cli("agreement", *arguments.split(), code=2).stderr


def test_one_label_in_other_spellings_and_a_total(write, cli):
    rows = ["1,1.0", "\uff12,2E+00", "é,e\u0301", "1,1", "2,2", "2,2", "9,9"]
    write("t.csv", "\n".join(["ana,ben", *rows]))
    done = cli("agreement", "t.csv", "--raters", "ana,ben", "--json")
    assert json.loads(done.stdout)["labels"] == ["1", "2", "9", "é"]
    assert "row 8: its labels are in no other row" in done.stderr
