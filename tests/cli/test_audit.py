import csv
import json
import re

import pytest
from selectolax.lexbor import LexborHTMLParser
from typer.testing import CliRunner

from tests.archives import exports as make
from tests.archives.exports import NOON, PHONE, write, write_zip
from whosees.cli.main import app, main
from whosees.model.errors import BadInput

HOSTILE = (
    f"=HYPERLINK(1);=2 <script>alert(1)</script><img src=x> [bold]{PHONE}[/bold] "
    "\x1b[2J\x1b]0;owned\x07\x9b31m\u202e {{ 7*7 }}"
)


def run(*arguments, input=None):
    result = CliRunner().invoke(app, list(map(str, arguments)), input=input, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture
def audit(tmp_path):
    return lambda files, *options: run("audit", write_zip(tmp_path, files), *options)


def phones(report):
    return [one for one in report["findings"] if one["attribute"] == "phone"]


@pytest.mark.parametrize(
    ("site", "posts", "friends", "audience"),
    [
        ("facebook", 3, 3, "public"),
        ("instagram", 3, 3, "followers"),
        ("x", 2, 2, "public"),
        ("mastodon", 3, 2, "public"),
        ("bluesky", 1, 1, "public"),
        ("reddit", 3, 0, "public"),
        ("linkedin", 2, 1, "public"),
    ],
)
def test_json_keeps_the_contract_and_nothing_is_stored(audit, home, site, posts, friends, audience):
    report = json.loads(audit(make.ALL[site](), "--json"))
    [phone] = phones(report)
    assert (report["site"], report["posts"], report["friends"]) == (site, posts, friends)
    assert (phone["value"], phone["audience"]) == ("+44 20 7946 0958", audience)
    assert PHONE in phone["text"]
    assert 0 < report["score"] <= 1
    assert not home.exists()


def test_an_assumed_audience_is_labelled_and_clears_nothing_serious(audit):
    card = "My card number is 4111 1111 1111 1111"
    files = {f"{make.POSTS}.json": make.meta([make.facebook_post(card)])}
    unknown = json.loads(audit(files, "--json"))
    assumed = json.loads(audit(files, "--json", "--audience", "only-me"))
    assert [
        (one["findings"][0]["audience"], one["findings"][0]["audience_basis"]) for one in (unknown, assumed)
    ] == [
        ("public", "unknown"),
        ("only_me", "assumed"),
    ]
    assert assumed["verdict"] == unknown["verdict"] == "Serious exposure"
    assert "(assumed)" in audit(files, "--audience", "only-me")
    with pytest.raises(BadInput, match="no such audience"):
        audit(files, "--audience", "followers")


def test_a_post_with_no_link_has_its_date_and_words(audit):
    report = audit(make.facebook())
    assert "30 April 2024" in report
    assert "Search your activity for: Ring me on" in report


def test_photo_places_are_shown_but_add_nothing_to_the_score(audit):
    files = {f"{make.POSTS}.json": make.meta([make.facebook_post("", NOON)])}
    files |= {
        f"posts/media/{day}.jpg": make.jpeg(make.LEEDS, f"2024:05:{day} 20:00:00") for day in (10, 17, 24)
    }
    report = json.loads(audit(files, "--json"))
    assert ("home_location", "Leeds, United Kingdom", "only_me") in [
        (one["attribute"], one["value"], one["audience"]) for one in report["findings"]
    ]
    assert (report["score"], report["posts"], report["strangers_learn"]) == (0, 1, [])
    assert "Where you live (a guess): Leeds" in audit(files)


def test_damage_is_counted_and_named(audit):
    files = make.reddit()
    files["comments.csv"] += "x,,never\n"
    report = audit(files)
    assert "Skipped 1 damaged record" in report
    assert "export.zip/comments.csv, line 4: its date cannot be read" in report


def test_a_post_s_text_stays_text(audit, tmp_path):
    files = make.facebook([make.facebook_post(HOSTILE), {"broken": True}])
    files = {
        f"<b>\x1b[2J/{name}": content.replace("Alma", "<i>Alma\\u001b[2J") for name, content in files.items()
    }
    terminal = audit(files, "--html", tmp_path / "report.html", "--csv", tmp_path / "findings.csv")
    assert "[bold]" in terminal
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", terminal)

    page = LexborHTMLParser((tmp_path / "report.html").read_text(encoding="utf-8"))
    assert page.css("script, img, i, link, iframe") == []
    assert "<script>alert(1)</script>" in page.body.text()
    assert "{{ 7*7 }}" in page.body.text()

    for delimiter in ",;":
        with (tmp_path / "findings.csv").open(encoding="utf-8-sig", newline="") as file:
            cells = [cell for row in csv.reader(file, delimiter=delimiter) for cell in row]
        assert any("HYPERLINK" in cell for cell in cells)
        assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []


@pytest.mark.parametrize("options", [[], ["--html", "nowhere/report.html"]])
def test_bad_input_exits_2_with_one_line(tmp_path, monkeypatch, capsys, options):
    monkeypatch.chdir(write(tmp_path, {"cut.zip": make.zipped(make.x())[:300]}))
    monkeypatch.setattr("sys.argv", ["whosees", "audit", "cut.zip", "--json", *options])
    with pytest.raises(SystemExit) as stopped:
        main()
    output = capsys.readouterr()
    assert (stopped.value.code, output.out, output.err.count("\n")) == (2, "", 1)
    assert ("cannot be written" if options else "incomplete zip") in output.err


def test_check():
    assert "+44 20 7946 0958" in run("check", PHONE)
    assert "\x1b" not in run("check", HOSTILE)
    assert run("check", "What a day").strip() == "Nothing found in the text"
    [finding] = json.loads(run("check", "-", "--json", input=PHONE))["findings"]
    assert PHONE[finding["start"] : finding["end"]] == finding["value"]
    with pytest.raises(BadInput, match="too long"):
        run("check", "-", input="a" * 100_001)


def test_a_draft_in_another_encoding_gets_one_message():
    with pytest.raises(BadInput, match="not UTF-8"):
        run("check", "-", input="Café day".encode("latin-1"))


def test_a_written_report_says_that_it_is_not_encrypted(audit, tmp_path):
    said = audit(make.reddit(), "--html", tmp_path / "report.html")
    assert "not encrypted" in said
    assert "not encrypted" in (tmp_path / "report.html").read_text(encoding="utf-8")
