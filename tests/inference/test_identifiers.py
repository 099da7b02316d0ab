import pytest

from whosees.inference.identifiers import Identifiers
from whosees.inference.mechanism import Presence
from whosees.model.items import Item


def found(text, **item):
    findings = Identifiers().infer(Presence([Item("1", text, **item)]))
    return [(f.attribute, text[f.start : f.end]) for f in findings]


@pytest.mark.parametrize(
    ("text", "attribute", "words"),
    [
        ("new number: +44 20 7946 0958", "phone", "+44 20 7946 0958"),
        ("🎉🎉 text me (415) 555-0132.", "phone", "(415) 555-0132"),
        ("found a cat, 07700 900123", "phone", "07700 900123"),
        ("whatsapp 9876543210 for orders", "phone", "9876543210"),
        ("Llámame al 612 345 678", "phone", "612 345 678"),
        ("mon numéro : 06.12.34.56.78", "phone", "06.12.34.56.78"),
        ("電話は090-1234-5678です", "phone", "090-1234-5678"),
        ("missing cat! if you see her, ring 07700 900123", "phone", "07700 900123"),
        ("lost dog (call 212-555-0188)", "phone", "212-555-0188"),
        ("write to Jo.Bloggs+cv@example.co.uk.", "email", "Jo.Bloggs+cv@example.co.uk"),
        ("jo [at] example [dot] org", "email", "jo [at] example [dot] org"),
        ("I'm jobloggs at gmail dot com", "email", "jobloggs at gmail dot com"),
        ("I live at 42 Elm Street, come by", "street_address", "42 Elm Street"),
        ("send it to flat 3, 18 st johns road", "street_address", "flat 3, 18 st johns road"),
        ("we moved to 7 Juniper Close", "street_address", "7 Juniper Close"),
        ("Ich wohne in der Lindenstraße 12", "street_address", "Lindenstraße 12"),
        ("j'habite au 8 rue des Lilas", "street_address", "8 rue des Lilas"),
        ("vivo en Calle Mayor 15", "street_address", "Calle Mayor 15"),
        ("my card 4111 1111 1111 1111 was declined", "account_number", "4111 1111 1111 1111"),
        ("pay GB82 WEST 1234 5698 7654 32 by then", "account_number", "GB82 WEST 1234 5698 7654 32"),
        ("BE68 5390 0754 7034 with thanks", "account_number", "BE68 5390 0754 7034"),
        ("they printed 536-90-4399 on the envelope", "account_number", "536-90-4399"),
        ("meu CPF é 390.533.447-05", "account_number", "390.533.447-05"),
        ("NI number is AB 12 34 56 C", "account_number", "AB 12 34 56 C"),
        ("my passport number is X1234567", "account_number", "X1234567"),
    ],
)
def test_finds_the_exact_words(text, attribute, words):
    assert found(text) == [(attribute, words)]


@pytest.mark.parametrize(
    "text",
    [
        "call me at 2024-03-15 10:30:00",
        "reason number 4155550132 to stay in",
        "the timestamp is 1710498600",
        "my number came out as 3.14159265",
        "we're at 51.5073509, -0.1277583",
        "the number rose to 12.345.678",
        "up +0.1234567 today",
        "ping me on 192.168.100.200",
        "my order number is 415-555-0132",
        "text from 2019-2023 is missing",
        "ISBN 978-0-306-40615-7",
        "call 1-800-273-8255 any time",
        "you can call him on 415-555-0132",
        "her number is 415-555-0132",
        "https://example.com/status/4111111111111111?tel=4155550132",
        "follow me @jo@mastodon.social",
        "write to support@example.com",
        "look at example.com",
        "my card 4111 1111 1111 1112 is made up",
        "I live 5 minutes down the road",
        "we came home after a 3 hour drive",
        "a party at 10 Downing Street",
        "Crash outside 600 Main Street this morning",
    ],
)
def test_leaves_other_numbers_and_other_owners(text):
    assert found(text) == []


def test_an_international_number_has_one_form():
    [finding] = Identifiers().infer(Presence([Item("1", "+442079460958")]))
    assert finding.value == "+44 20 7946 0958"


def test_in_someone_elses_post_only_the_users_identifiers_count():
    assert found("call me on 415-555-0132", kind="incidental") == []
    assert found("is your number still 415-555-0132?", kind="incidental") == [("phone", "415-555-0132")]


def test_others_may_name_the_user_as_the_owner():
    item = Item("1", "for lessons ring Ada Okafor on 415-555-0132", "incidental")
    assert [f.attribute for f in Identifiers().infer(Presence([item], names=("Ada Okafor",)))] == ["phone"]
