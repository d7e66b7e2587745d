from typing import Literal

import pytest
from pydantic import Field, field_validator

from faze._errors import FazeError
from faze._validation import StrictModel, validated


class Model(StrictModel):
    name: str
    device: Literal["cpu", "cuda"] = "cpu"


class Study(StrictModel):
    models: list[str | Model] = Field(default=["mock"], min_length=1)
    languages: str | list[str] = "en"
    jobs: int = Field(default=1, ge=1)
    timeout: float = Field(default=60, gt=0, le=86_400)

    @field_validator("languages")
    @classmethod
    def _not_english(cls, value):
        if value == "English":
            raise ValueError('should be a code. Write "en".')
        return value


def where(location):
    return " ".join(["study.toml", *map(str, location)])


def test_a_sound_table_becomes_a_model():
    study = validated(Study, {"models": [{"name": "mock"}], "timeout": 5}, where)
    assert (study.models, study.timeout) == ([Model(name="mock")], 5)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"job": 2}, ': has the unknown key "job". Did you mean "jobs"?'),
        (
            {"{x}": 2},
            ': has the unknown key "{x}". The keys are: models, languages, jobs, timeout.',
        ),
        ({"jobs": "2"}, ': "jobs" should be a whole number.'),
        ({"jobs": True}, ': "jobs" should be a whole number.'),
        ({"jobs": 0}, ': "jobs" should be 1 or more.'),
        ({"timeout": 0}, ': "timeout" should be above 0.'),
        ({"timeout": 1e9}, ': "timeout" should be 86,400 or less.'),
        ({"languages": 1}, ': "languages" should be text in quotes or a list.'),
        ({"languages": ["es", 1]}, " languages 1: should be text in quotes."),
        ({"languages": "English"}, ': "languages" should be a code. Write "en".'),
        ({"models": []}, ': "models" should be a list of 1 or more.'),
        ({"models": [1]}, " models 0: should be text in quotes or a table."),
        ({"models": [{}]}, ' models 0: has no "name". Add it.'),
        ({"models": [{"nam": ""}]}, ' models 0: has the unknown key "nam". Did you mean "name"?'),
        ({"models": [{"name": "", "device": 0}]}, ' models 0: "device" should be "cpu" or "cuda".'),
        ([], ": should be a table."),
    ],
)
def test_a_fault_is_told_without_jargon(given, message):
    with pytest.raises(FazeError) as caught:
        validated(Study, given, where)
    assert str(caught.value) == f"study.toml{message}"


def test_many_faults_are_cut_short():
    with pytest.raises(FazeError, match=r"and 5 more\.$"):
        validated(Study, {"languages": [1] * 25}, where)
