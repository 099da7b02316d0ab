"""What a post would give away, before it is posted."""

from whosees.advice import reports, words
from whosees.advice.context import Context
from whosees.advice.reports import Disclosure
from whosees.advice.views import AudienceOffer, DraftCheck, DraftFinding
from whosees.advice.wording import vaguer
from whosees.model.findings import Reading
from whosees.model.items import Item
from whosees.model.records import Audience
from whosees.model.taxonomy import ATTRIBUTES
from whosees.score.headline import is_serious
from whosees.score.viewers import NEWCOMER, OPERATOR, OUTSIDERS, STRANGER

# Less sensitive words are left alone unless they break a wish.
_WORTH_REWORDING = 0.3


def check_draft(context: Context, item: Item, reading: Reading, editable: int | None) -> DraftCheck:
    """`editable` is how much of the text can be reworded, if not all."""
    trial = context.fork()
    trial.board.refresh(trial.board.ledger.put(item, reading))
    report = reports.report(trial, item.id)
    found = reports.disclosures(trial, item.id)
    reword = [one for one in found if one.breach or (one.severity and one.sensitivity >= _WORTH_REWORDING)]
    findings = []
    for disclosure, finding in zip(found, report.findings, strict=True):
        is_new, adds = _adds(context, disclosure)
        findings.append(DraftFinding(**dict(finding), is_new=is_new, adds=adds))
    offer = _fitting_audience(context, item, found)
    notes = report.notes + _new_guesses(context, trial, reading)
    if report.badge.breaks_wish and not offer and item.kind == "post":
        notes.append(f"No audience on {context.site_facts.label} would keep this from them.")
    return DraftCheck(
        badge=report.badge,
        pieces=report.pieces,
        findings=findings,
        audience=report.audience,
        notes=notes,
        exposure_before=context.board.exposure(),
        exposure_after=trial.board.exposure(),
        better_audience=offer,
        vaguer_text=vaguer(item.text[:editable], [finding for one in reword for finding in one.findings]),
    )


def _adds(context: Context, one: Disclosure) -> tuple[bool, str]:
    viewers = context.board.viewers
    before = context.board.spread(one.fact, one.sensitivity, with_accepted=True)
    fresh = one.seeing & ~before.told & ~OPERATOR
    if one.ruling == "wrong":
        return False, "You said that this is wrong."
    if not one.seeing & ~OPERATOR:
        return False, "Nobody else would see it."
    if not fresh:
        told = _surely_told(context, one)
        if one.seeing & ~told & ~OPERATOR:
            return True, "It has come up before, but WhoSees cannot tell who saw it."
        return False, "Already public." if told & STRANGER else "These people can already see it."
    if not before.told & ~OPERATOR:
        if before.suspecting & fresh:
            return True, "Until now this could only be guessed."
        return True, "New: nothing else that WhoSees has seen shows this."
    if fresh & (STRANGER | NEWCOMER):
        return True, "Until now strangers could not see this."
    more = 0 if fresh & OUTSIDERS else viewers.headcount(fresh)
    return (
        True,
        f"{words.count_of(more, 'more person', 'more people') if more else 'More people'} would learn it.",
    )


def _surely_told(context: Context, one: Disclosure) -> int:
    """The score takes a doubtful audience at its widest, which is no ground for saying a thing again."""
    told = 0
    for tally in context.board.tallies(one.fact):
        if tally.said and not any(_is_doubtful(channel.audience) for channel in tally.shelf.channels):
            told |= context.board.viewers.seeing(tally.shelf.channels)
    return told


def _is_doubtful(audience: Audience) -> bool:
    return (
        audience.assumed or audience.scope == "unknown" or (audience.scope == "custom" and not audience.allow)
    )


def _new_guesses(context: Context, trial: Context, reading: Reading) -> list[str]:
    """What the draft does not say, but tips over into a likely guess."""
    stated = {one.attribute for one in reading.findings if one.strength != "clue"}
    hinted = {(one.attribute, one.value) for one in reading.findings if one.attribute not in stated}
    notes = []
    for attribute in sorted({attribute for attribute, _ in hinted}):
        for leak in trial.board.attribute(attribute).leaks:
            before = context.board.standing(leak.fact) if leak.fact in hinted else leak
            if leak.spread.knowing & ~OPERATOR & ~(before.spread.knowing if before else 0):
                what = f"{words.in_a_sentence(attribute)} ({words.fact_label(leak.fact).value_label})"
                notes.append(f"With your other posts, this lets people guess {what}.")
    return notes


def _fitting_audience(context: Context, item: Item, found: list[Disclosure]) -> AudienceOffer | None:
    """The widest audience on the site that breaks no wish. None if this one will do, or none would."""
    if item.kind != "post" or not any(one.breach or one.level == "serious" for one in found):
        return None
    board, site = context.board, context.site_facts
    unwanted = 0
    for one in found:
        if one.sensitivity:
            topic = ATTRIBUTES[one.fact[0]].topic
            unwanted |= context.unwanted(topic)
            if topic not in context.wishes and is_serious(one.sensitivity):
                unwanted |= OUTSIDERS
    now = board.viewers.seeing((board.ledger.channel(item.audience, item.kind),), distrust_assumed=True)
    if not now & unwanted:
        return None
    for scope, label in site.audiences.items():
        audience = Audience(scope=scope)
        seeing = board.viewers.seeing((board.ledger.channel(audience, item.kind),))
        # Those who have not been seen yet cannot be left out by name.
        if seeing & board.viewers.unseen & (unwanted | ~now):
            continue
        if scope == "friends" and site.can_exclude:
            # Whoever the draft already leaves out stays out.
            left_out = seeing & board.viewers.named & (unwanted | ~now)
            if left_out and seeing & board.viewers.named != left_out:
                return _friends_except(context, left_out)
        if not seeing & unwanted:
            sentence = f"Choose “{label}” to keep it from people who should not see it."
            return AudienceOffer(audience=audience, label=label, sentence=sentence, leave_out=[])
    return None


def _friends_except(context: Context, left_out: int) -> AudienceOffer:
    names = context.names(left_out, limit=None)
    return AudienceOffer(
        audience=Audience(scope="friends", deny=tuple(context.board.viewers.ids(left_out))),
        label="Friends except…",
        sentence=f"Choose “Friends except…” and leave out {words.list_names(names, len(names))}.",
        leave_out=names,
    )
