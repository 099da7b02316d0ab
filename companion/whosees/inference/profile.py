"""Turns findings into best guesses. Priors and normalising live here, and nowhere in the findings."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import pairwise

from whosees.inference.occupations import NOT_IN_WORK, Occupation, general_title, occupations
from whosees.inference.phrases import folded
from whosees.inference.places import country_of, gazetteer, local_knowledge
from whosees.model.findings import Finding, confidence_of, evidence_of
from whosees.model.taxonomy import ATTRIBUTES

Weights = dict[str, float]

# Rough shares among adults who post online.
_PRIORS: dict[str, Weights] = {
    "gender": {"male": 0.5, "female": 0.485, "nonbinary": 0.015},
    "family_status": {
        "single": 0.38, "married": 0.33, "in_relationship": 0.16, "divorced": 0.08, "engaged": 0.025,
        "widowed": 0.025,
    },
    "education": {
        "college_degree": 0.38, "high_school": 0.27, "masters": 0.17, "in_college": 0.12, "phd": 0.04,
        "none": 0.02,
    },
    "income": {"middle": 0.45, "low": 0.27, "high": 0.19, "none": 0.05, "very_high": 0.04},
    "employment": {"employed": 0.7, "student": 0.13, "retired": 0.1, "unemployed": 0.07},
}  # fmt: skip
# How much more a clue counts once we accept that one of the values must be true.
_GAIN = 18
_MOST_CONFIDENT_GUESS = 0.95
_LEAST_WORTH_LISTING = 0.02
# The share of people with a job who have its usual education or income, and who are one step from it.
_USUAL_FOR_JOB, _NEAR_USUAL = 0.6, 0.25
_LADDERS = {
    "education": ("high_school", "college_degree", "masters", "phd"),
    "income": ("low", "middle", "high", "very_high"),
}
# The divorced talk of dating too, and doctors of their college days: these values explain those clues.
_EXPLAINS = {
    "education": {"phd": ("masters", "college_degree"), "masters": ("college_degree",)},
    "family_status": {
        "divorced": ("single", "married"), "widowed": ("single", "married"),
        "engaged": ("in_relationship", "married"), "married": ("in_relationship",),
    },
}  # fmt: skip
_PLAIN_CLUE, _EXPLAINED = 0.4, 0.6
# Where an income band ends is a matter of opinion.
_MOST_CONFIDENT_INCOME = 0.75
_INCOME_BY_EDUCATION = {"high_school": "low", "in_college": "low", "masters": "high", "phd": "high"}
# A narrower value is named in place of the wider one when it has this share of it.
_CLEAR_CITY, _CLEAR_JOB = 0.15, 0.7
_EVEN_ODDS_OF_JOB = 0.16
# What a sure finding of the text model is worth on the scale of clues, where it competes with them.
_TRUST_IN_TEXT = dict.fromkeys((*_PRIORS, "home_location", "birthplace"), 0.2) | {
    "occupation": 0.3,
    "age": 0.35,
}
_YEARS = range(13, 90)
_USUAL_AGES = {
    "student": range(18, 25), "retired": range(60, 76), "single": range(20, 36), "engaged": range(24, 36),
    "in_relationship": range(20, 38), "married": range(28, 62), "divorced": range(36, 62),
    "widowed": range(56, 80),
}  # fmt: skip


def best_guesses(findings: Iterable[Finding]) -> dict[str, Weights]:
    """{attribute: {value: confidence}}, likeliest first. An attribute that nothing hints at is left out."""
    findings = list(findings)
    evidence = _evidence(findings)
    # The text model hears a student in any talk of study, so it has no say in whether that is the occupation.
    out_of_work = _evidence([f for f in findings if f.attribute == "employment" and f.mechanism != "text"])
    stated = {(f.attribute, f.value) for f in findings if _confidence_in_value(f) >= _PLAIN_CLUE}
    for attribute, explains in _EXPLAINS.items():
        plain = {value: others for value, others in explains.items() if (attribute, value) in stated}
        evidence[attribute] = _explained(evidence[attribute], plain)
    apart = {
        a: _closed(_PRIORS[a], evidence[a], {}) for a in ("education", "income", "gender") if evidence[a]
    }
    jobs = _jobs(evidence["occupation"], out_of_work["employment"], apart)
    homes = _places(evidence["home_location"], {})
    guesses = {
        "occupation": _narrowest(jobs, general_title, _CLEAR_JOB),
        "home_location": _narrowest(homes, country_of, _CLEAR_CITY),
        # Many people live where they were born.
        "birthplace": _narrowest(
            _places(evidence["birthplace"], _scaled(homes, 0.25)), country_of, _CLEAR_CITY
        ),
    }
    for attribute, prior in _PRIORS.items():
        implied = _implied_by_job(attribute, jobs)
        otherwise = _implied_by_life(attribute, apart.get("education", {}), evidence["age"])
        implied = _added(implied, _scaled(otherwise, 1 - sum(implied.values())))
        guesses[attribute] = _closed(prior, evidence[attribute], implied)
    guesses["age"] = _age(evidence["age"], _added(guesses["employment"], guesses["family_status"]))
    for attribute, values in evidence.items():
        if attribute not in guesses:
            guesses[attribute] = _without_prior(attribute, values)
    guesses["income"] = {band: min(c, _MOST_CONFIDENT_INCOME) for band, c in guesses["income"].items()}
    guesses = {attribute: _worth_listing(values) for attribute, values in guesses.items()}
    return {attribute: values for attribute, values in _with_declared(guesses, findings).items() if values}


def _evidence(findings: list[Finding]) -> defaultdict[str, Weights]:
    """An item counts once for a value, and each further item for less: people repeat themselves."""
    by_item: dict[tuple[str, str], dict[str | None, float]] = defaultdict(dict)
    for finding in findings:
        items = by_item[finding.attribute, finding.value]
        items[finding.item] = max(_confidence_in_value(finding), items.get(finding.item, 0))
    evidence: defaultdict[str, Weights] = defaultdict(dict)
    for (attribute, value), items in by_item.items():
        ranked = enumerate(sorted(items.values(), reverse=True), 1)
        evidence[attribute][value] = sum(evidence_of(confidence) / rank**0.25 for rank, confidence in ranked)
    return evidence


def _confidence_in_value(finding: Finding) -> float:
    """The text model says how surely a post discloses something. The value may still be past, or misread."""
    if finding.mechanism != "text":
        return finding.confidence
    # Words that name no job that we know are seldom a job title at all.
    is_unknown_job = finding.attribute == "occupation" and finding.value not in occupations()
    return finding.confidence * (0.05 if is_unknown_job else _TRUST_IN_TEXT.get(finding.attribute, 1))


def _explained(evidence: Weights, explains: Mapping[str, tuple[str, ...]]) -> Weights:
    """Moves to each plainly stated value most of the evidence for the values that it explains."""
    for value, others in explains.items():
        moved = {other: _EXPLAINED * evidence[other] for other in others if other in evidence}
        # What is explained is no proof, so only half of it arrives.
        evidence = _added(evidence, _scaled(moved, -1), {value: sum(moved.values()) / 2})
    return evidence


def _support(evidence: Weights) -> Weights:
    """Odds that grow as a power: stray hints stay faint, and thousands of posts breed no certainty."""
    return {value: _GAIN * e**1.6 for value, e in evidence.items()}


def _scaled(weights: Weights, factor: float) -> Weights:
    return {value: weight * factor for value, weight in weights.items()}


def _added(*parts: Weights) -> Weights:
    total: Weights = defaultdict(float)
    for part in parts:
        for value, weight in part.items():
            total[value] += weight
    return dict(total)


def _posterior(support: Weights, prior: Weights) -> Weights:
    """The prior may sum to less than 1: the rest is for values that nothing points at."""
    return _scaled(_added(support, prior), 1 / (1 + sum(support.values())))


def _jobs(evidence: Weights, employment: Weights, others: dict[str, Weights]) -> Weights:
    known = occupations()
    evidence = _added(evidence, {value: e for value, e in employment.items() if value in NOT_IN_WORK})
    # Other things equal, the commoner job is the better guess.
    commonness = {title: (known[title].share / 10 if title in known else 0.1) ** 0.25 for title in evidence}
    # Everyone touches on many trades once. It is coming back to one that tells.
    odds = {title: (e / _EVEN_ODDS_OF_JOB) ** 2.5 for title, e in evidence.items()}
    return _posterior({title: commonness[title] * odds[title] * _fit(title, others) for title in odds}, {})


def _fit(title: str, others: dict[str, Weights]) -> float:
    """Above 1 where the job suits what the posts say of education, income and gender."""
    fit = 1.0
    for attribute, chances in others.items():
        prior = _PRIORS[attribute]
        expected = _filled(prior, _implied_by_job(attribute, {title: 1}))
        fit *= sum(expected[value] * chances[value] / prior[value] for value in prior)
    return fit


def _filled(prior: Weights, implied: Weights) -> Weights:
    return _added(_scaled(prior, 1 - sum(implied.values())), implied)


def _implied_by_life(attribute: str, education: Weights, ages: Weights) -> Weights:
    """Schooling hints at income, and age at family."""
    if attribute == "income" and education:
        # Only what the clues add to the plain prior is news.
        news = {level: max(0, education[level] - _PRIORS["education"][level]) for level in education}
        return _added(*({income: news[level] / 2} for level, income in _INCOME_BY_EDUCATION.items()))
    if attribute == "family_status":
        chances = _posterior(_support({age: e for age, e in ages.items() if _span_of(age)}), {})
        return _added(
            *({"single" if _span_of(a).start < 30 else "married": p / 3} for a, p in chances.items())
        )
    return {}


def _implied_by_job(attribute: str, jobs: Weights) -> Weights:
    known = occupations()
    return _added(*(_scaled(_usual_for(attribute, t, known[t]), p) for t, p in jobs.items() if t in known))


def _usual_for(attribute: str, title: str, job: Occupation) -> Weights:
    """What the job says of an attribute. The weight that is missing from 1 goes to the plain prior."""
    match attribute:
        case "employment":
            return {title if title in NOT_IN_WORK else "employed": 0.5}
        case "education" | "income":
            usual, ladder = getattr(job, attribute), _LADDERS[attribute]
            steps = [pair for pair in pairwise(ladder) if usual in pair]
            near = {value: _PRIORS[attribute][value] for pair in steps for value in pair if value != usual}
            return _scaled(near, _NEAR_USUAL / (sum(near.values()) or 1)) | {usual: _USUAL_FOR_JOB}
        case "gender":
            return {"female": job.women / 200, "male": (100 - job.women) / 200}
    return {"student": {"single": 0.5}, "retired": {"married": 0.3, "widowed": 0.2}}.get(title, {})


def _closed(prior: Weights, evidence: Weights, implied: Weights) -> Weights:
    if not evidence and not implied:
        return {}
    expected = _filled(prior, implied)
    # Evidence is stated against the plain prior, so it counts for more where the job agrees.
    agreement = {value: (expected[value] / chance) ** 0.5 for value, chance in prior.items()}
    return _posterior({v: s * agreement.get(v, 1) for v, s in _support(evidence).items()}, expected)


@cache
def _main_cities() -> dict[str, Weights]:
    """By country, the rough chance that someone who posts from there lives in each main city."""
    known = gazetteer()
    sizes: dict[str, Weights] = defaultdict(dict)
    for key in local_knowledge()["cities"]:
        city = known.cities[folded(key.partition(",")[0])][0]
        # People who post in English gather in the largest cities.
        sizes[known.country_names[city.country]][known.label(city)] = (city.population + 1) ** 1.5
    return {country: _scaled(cities, 0.65 / sum(cities.values())) for country, cities in sizes.items()}


def _places(evidence: Weights, prior: Weights) -> Weights:
    """A country's own entry ends up as the chance of somewhere else in it."""
    # There are so many places that hitting on one means more than hitting on a value in a closed set.
    support = _scaled(_support(evidence), 1.5)
    for country in [place for place in support if place == country_of(place)]:
        named = {city: s for city, s in support.items() if city != country == country_of(city)}
        # Talk of a country goes to its cities that have clues, and a mere hint also to its main ones.
        hinted = _main_cities().get(country, {}) if evidence[country] < 1 else {}
        shares = _posterior(_scaled(named, 4), hinted)
        spread = _scaled(shares, support[country])
        support = _added(support, spread, {country: -sum(spread.values())})
    return _posterior(support, prior)


def _narrowest(chances: Weights, wider: Callable[[str], str], clear: float) -> Weights:
    """Says "engineer" where the kind of engineer is open, and the country where the city is."""
    groups: dict[str, Weights] = defaultdict(dict)
    for value, chance in chances.items():
        groups[wider(value)][value] = chance
    guesses: Weights = {}
    for whole, parts in groups.items():
        narrow = {value: chance for value, chance in parts.items() if value != whole}
        total = sum(parts.values())
        guesses |= narrow if max(narrow.values(), default=0) >= clear * total else {whole: total}
    return guesses


def _age(evidence: Weights, stages: Weights) -> Weights:
    """The likeliest ten years, or one year where that is what the evidence says."""
    spans = {value: span for value in evidence if (span := _span_of(value))}
    if not spans and not stages:
        return {}
    # Most people who post are young adults.
    chances = {year: min(year - 12, 12) / (1 + (max(0, year - 30) / 18) ** 2) for year in _YEARS}
    total = sum(chances.values())
    chances = {year: chance / total for year, chance in chances.items()}
    for stage, years in _USUAL_AGES.items():
        for year in years:
            chances[year] += 3 * stages.get(stage, 0) ** 2 / len(years)
    for value, support in _support({value: evidence[value] for value in spans}).items():
        span = spans[value]
        near = range(max(span.start - 3, _YEARS.start), min(span.stop + 3, _YEARS.stop))
        for years, part in ((span, 0.8), (near, 0.2)):
            for year in years:
                chances[year] += support * part / len(years)
    total = sum(chances.values())
    year = max(chances, key=chances.__getitem__)
    if chances[year] > total / 2:
        return {str(year): chances[year] / total}
    decades = {f"{low}-{low + 9}": sum(chances[low + i] for i in range(10)) / total for low in _YEARS[:-9]}
    return dict(Counter(decades).most_common(1))


def _span_of(age: str) -> range:
    years = [int(number) for number in re.findall(r"\b[0-9]{2}\b", age)]
    return range(max(years[0], _YEARS.start), min(years[-1] + 1, _YEARS.stop)) if years else range(0)


def _without_prior(attribute: str, evidence: Weights) -> Weights:
    chances = {value: confidence_of(e) for value, e in evidence.items()}
    if attribute in ATTRIBUTES and ATTRIBUTES[attribute].exclusive:
        return _scaled(chances, 1 / max(1, sum(chances.values())))
    return chances


def _worth_listing(chances: Mapping[str, float]) -> Weights:
    ranked = sorted(chances.items(), key=lambda pair: (-pair[1], pair[0]))
    return {value: min(c, _MOST_CONFIDENT_GUESS) for value, c in ranked if c >= _LEAST_WORTH_LISTING}


def _with_declared(guesses: dict[str, Weights], findings: list[Finding]) -> dict[str, Weights]:
    """A guess never outranks what the user declared."""
    declared: dict[str, Weights] = defaultdict(dict)
    for finding in findings:
        if finding.strength == "declared":
            declared[finding.attribute][finding.value] = finding.confidence
    for attribute, values in declared.items():
        only_one = attribute in ATTRIBUTES and ATTRIBUTES[attribute].exclusive
        others = {} if only_one else {v: c for v, c in guesses[attribute].items() if v not in values}
        guesses[attribute] = values | others
    return guesses
