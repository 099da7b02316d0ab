import pytest

from whosees.inference.mechanism import Presence
from whosees.inference.secrets import Secrets
from whosees.model.items import Item


@pytest.mark.parametrize(
    ("secret", "text", "mentions"),
    [
        ("Leeds", "LEEDS again. I love leeds's markets", ["LEEDS", "leeds"]),
        ("St. Mary's", "pick-up at st marys #StMarysFair", ["st marys", "StMarys"]),
        ("Málaga", "👩‍👩‍👧 İİ in Malaga", ["Malaga"]),
        ("Malaga", "in Ma\u0301laga now", ["Ma\u0301laga"]),
        ("Elm Street", "#ILoveElmStreet", ["ElmStreet"]),
        ("渋谷", "今日は渋谷にいます", ["渋谷"]),
        ("Москва", "МОСКВА!", ["МОСКВА"]),
        ("Bath", "the bathroom, on the sabbath", []),
        ("a.*", "a banana", ["a"]),
        ("  ", "anything at all", []),
    ],
)
def test_flags_every_mention(secret, text, mentions):
    findings = list(Secrets().infer(Presence([Item("1", text)], secrets=(secret,))))
    assert [text[f.start : f.end] for f in findings] == mentions
    assert all((f.attribute, f.value) == ("secret", secret) for f in findings)
