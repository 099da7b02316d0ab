import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whosees import Auditor
from whosees.inference.engine import Engine
from whosees.inference.secrets import Secrets
from whosees.model.errors import BadInput
from whosees.model.findings import Finding
from whosees.model.items import Item
from whosees.model.records import MAX_TEXT
from whosees.model.taxonomy import ATTRIBUTES

DOCS = Path(__file__).parents[2] / "docs" / "inference.md"


def test_the_documented_mechanism_runs_from_its_entry_point(tmp_path, monkeypatch):
    before = Engine().version
    page = DOCS.read_text(encoding="utf-8").partition("## Adding a mechanism")[2]
    (tmp_path / "whosees_plates.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    entry = re.search(r'^(\w+) = "(.+)"$', page, re.MULTILINE)
    info = tmp_path / "whosees_plates-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: whosees-plates\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[whosees.mechanisms]\n{entry[1]} = {entry[2]}\n")
    monkeypatch.syspath_prepend(tmp_path)

    engine = Engine()
    [reading] = engine.read([Item("post", "Look, AB12 CDE is on the road")])
    assert [(f.value, f.item) for f in reading.findings if f.mechanism == "plates"] == [("AB12 CDE", "post")]
    assert engine.version != before


def test_a_faulty_mechanism_is_named(monkeypatch):
    monkeypatch.setattr(Secrets, "infer", lambda self, presence: [Finding("shoe_size", "9", 0.5, "0")])
    with pytest.raises(ValueError, match="'secrets' gave 'shoe_size'"):
        Engine().read([Item("1", "hello")])


def test_importing_the_engine_loads_no_model():
    code = "import sys, whosees.inference.engine; print({'spacy', 'onnxruntime'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(
    ("text", "readable"),
    [
        ("Hoy fui al médico con mi esposa", False),
        ("今日は病院に行きました", False),
        ("Сегодня был у врача", False),
        ("omg sooo tired rn", True),
        ("lol", True),
        ("🎉 https://example.org", True),
        ("", True),
    ],
)
def test_other_languages_are_not_checked(text, readable):
    assert Engine().read([Item("1", text, language="de")])[0].readable == readable


@pytest.mark.parametrize("kind", ["post", "incidental"])
def test_secrets_are_found_in_any_language(kind):
    [reading] = Engine().read([Item("1", "Nos vemos mañana en Teruel, amigos", kind)], secrets=["teruel"])
    assert not reading.readable
    assert [f.mechanism for f in reading.findings] == ["secrets"]


def test_identifiers_are_found_in_any_language():
    [reading] = Engine().read([Item("1", "Ruf mich bitte morgen an: +49 30 901820")])
    assert not reading.readable
    assert [f.attribute for f in reading.findings] == ["phone"]


def test_items_that_share_an_id_keep_their_own_findings():
    first, second = Engine().read([Item("draft", "hello"), Item("draft", "jo@example.org")], clues=False)
    assert (len(first.findings), [f.item for f in second.findings]) == (0, ["draft"])


def test_two_mechanisms_report_the_same_words_once():
    [findings] = Auditor().check(["I live at 42 Elm Street"])
    assert [f.value for f in findings if f.attribute == "street_address"] == ["42 Elm Street"]


def test_a_post_reads_the_same_alone_and_among_others():
    post = "my wife and I are off to Crete until Friday"
    alone, among = Auditor().check([post])[0], Auditor().check([post, "I have asthma", "x " * 200])[0]
    assert alone == among != []


def test_the_longest_text_is_read_to_its_end():
    ending = " I have diabetes."
    [findings] = Auditor().check([("What a day. " * 9000)[: MAX_TEXT - len(ending)] + ending])
    assert [(f.value, f.end) for f in findings] == [("diabetes", MAX_TEXT - 1)]


@pytest.mark.parametrize(
    ("texts", "message"), [(["x" * (MAX_TEXT + 1)], "up to 100,000"), ("one text", "list"), ([None], "list")]
)
def test_bad_input_is_refused(texts, message):
    with pytest.raises(BadInput, match=message):
        Auditor().check(texts)


_PIECES = [
    "my wife ",
    "I live in ",
    "I'm ",
    "34",
    "#",
    "@",
    "\n",
    "\ud83d",
    "🇬🇧",
    "[SEP]",
    "my new ",
    "\0",
    "&amp;",
]


@settings(deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(_PIECES) | st.text(max_size=8), max_size=12).map("".join))
def test_any_text_gives_well_formed_findings(text):
    items = [Item("1", text), Item("2", text, "incidental"), Item("3", text, "field", field="work")]
    for reading in Engine().read(items, names=[text[:5]], secrets=[text[-3:]]):
        for finding in reading.findings:
            assert finding.attribute in ATTRIBUTES
            assert finding.value
            assert 0 < finding.confidence <= 1
            assert 0 <= finding.start <= finding.end <= len(text)


def test_profile_adds_up_posts():
    homes = Auditor().profile(["I live in Oslo", "I live in Leeds", "rent here in Leeds is silly"])[
        "home_location"
    ]
    assert homes["Leeds, United Kingdom"] > homes.get("Oslo, Norway", 0)
