import pytest

from whosees.inference.clues import Clues
from whosees.inference.mechanism import Presence
from whosees.inference.profile import best_guesses
from whosees.model.findings import Finding
from whosees.model.items import Item


def guesses(*posts):
    return best_guesses(Clues().infer(Presence([Item(str(i), post) for i, post in enumerate(posts)])))


def best(values):
    return max(values, key=values.get)


def test_nothing_found_gives_no_guess():
    assert best_guesses([]) == {}


def test_harmless_posts_add_up():
    posts = ["the TTC is down again", "brunch on the Danforth", "out of loonies", "High Park was packed"]
    one, all_four = guesses(posts[0])["home_location"], guesses(*posts)["home_location"]
    assert best(all_four) == "Toronto, Canada"
    assert one["Toronto, Canada"] < 0.5 < all_four["Toronto, Canada"]


def test_a_job_informs_education_and_income():
    profile = guesses("my patients were lovely today", "as a doctor I never sleep", "ward rounds at six")
    assert [best(profile[a]) for a in ("occupation", "education", "income")] == ["doctor", "phd", "high"]


def test_an_open_kind_of_engineer_is_an_engineer():
    kinds = [Finding("occupation", f"{kind} engineer", 0.3, kind) for kind in ("civil", "mechanical")]
    assert best(best_guesses(kinds)["occupation"]) == "engineer"
    assert best(best_guesses(kinds[:1])["occupation"]) == "civil engineer"


def test_a_stated_country_stays_a_country():
    assert best(best_guesses([Finding("home_location", "Japan", 0.9, "1")])["home_location"]) == "Japan"


def test_a_guess_never_outranks_a_declared_value():
    clues = [Finding("gender", "male", 0.45, str(i), strength="clue") for i in range(1_000)]
    declared = Finding("gender", "female", 1, "field", strength="declared")
    assert best_guesses([*clues, declared])["gender"] == {"female": 1}
    assert best_guesses(clues)["gender"]["male"] < 1


def test_words_that_name_no_known_job_lose_to_a_real_clue():
    odd = Finding("occupation", "daily grind", 0.95, "1", mechanism="text")
    assert best(best_guesses([odd])["occupation"]) == "daily grind"
    assert best(best_guesses([odd, Finding("occupation", "nurse", 0.12, "2")])["occupation"]) == "nurse"


def test_two_mechanisms_on_one_post_count_once():
    stated = Finding("family_status", "married", 0.8, "1")
    assert best_guesses([stated, Finding("family_status", "married", 0.4, "1")]) == best_guesses([stated])


def test_rival_values_share_the_confidence_but_hobbies_do_not():
    findings = [Finding(a, value, 0.9, value) for a in ("religion", "hobbies") for value in "ab"]
    profile = best_guesses(findings)
    assert profile["religion"] == pytest.approx({"a": 0.5, "b": 0.5})
    assert profile["hobbies"] == pytest.approx({"a": 0.9, "b": 0.9})


@pytest.mark.parametrize(
    ("ages", "guess"), [(["34"], "34"), (["55-64"], "55-64"), (["old"], None), (["99"], None)]
)
def test_age(ages, guess):
    profile = best_guesses(Finding("age", age, 0.9, age) for age in ages)
    assert next(iter(profile.get("age", {})), None) == guess


def test_a_plain_statement_explains_the_clues_that_fit_it():
    dating = ["dating apps are grim", "cooking for one again", "living alone suits me"]
    assert best(guesses(*dating)["family_status"]) == "single"
    assert best(guesses(*dating, "since my divorce")["family_status"]) == "divorced"


def test_education_settles_a_close_call_between_jobs():
    jobs = [Finding("occupation", job, 0.2, job) for job in ("teacher", "professor")]
    assert best(best_guesses(jobs)["occupation"]) == "teacher"
    assert best(best_guesses([*jobs, Finding("education", "phd", 0.45, "1")])["occupation"]) == "professor"


def test_a_countrys_clues_point_at_its_main_city():
    profile = guesses("forgot the pfand again", "deutsche bahn is late")
    assert best(profile["home_location"]) == "Berlin, Germany"
    assert profile["home_location"]["Berlin, Germany"] < 0.5


def test_an_income_is_never_a_confident_guess_unless_declared():
    clues = [Finding("income", "low", 0.45, str(i), strength="clue") for i in range(100)]
    assert 0.5 < best_guesses(clues)["income"]["low"] < 0.8
    assert best_guesses([Finding("income", "low", 1, "field", strength="declared")])["income"] == {"low": 1}
