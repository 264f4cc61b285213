"""After a battle: unit losses, Campaign Points, story points, and the result on the map."""

from collections.abc import Iterator
from typing import cast

from tableside import Bound, Dice, Move, Refusal, Tables, bind, cards, move, view
from tableside.dice import markup
from tableside.games.tactics import units
from tableside.games.tactics.campaign import report, story
from tableside.games.tactics.campaign.journal import Journal
from tableside.games.tactics.campaign.state import BattleForm, Campaign, Member
from tableside.games.tactics.campaign.war import turn
from tableside.view import Node


def after_battle(campaign: Campaign) -> None:
    """By hand, it stands for the battle that the campaign waits for."""
    ticket = campaign.ticket
    blank = report.Report(
        result="victory", vp=0, battle=ticket.id, campaign=campaign.game_id, number=ticket.number
    )
    campaign.battle = form = _new_form(campaign, blank)
    form.vp = _usual_vp(campaign.tables, form)


def read_report(campaign: Campaign, code: str) -> None:
    if not code.strip():
        return
    given = report.read(code)
    if {*given.ids} & {*campaign.counted}:
        raise Refusal("This campaign has counted that battle already.")
    campaign.battle = _new_form(campaign, given)


def cancel_battle(campaign: Campaign) -> None:
    campaign.battle = None


def rescore(tables: Tables, form: BattleForm, name: str, value: str | int) -> None:
    """Set an answer that the VP depend on. They follow it, unless they were not the usual ones."""
    follows = form.vp == _usual_vp(tables, form)
    setattr(form, name, value)
    if follows:
        form.vp = _usual_vp(tables, form)


def tick(form: BattleForm, ticked: list[int], member: Member, on: bool) -> None:
    """A unit that sat out cannot have been destroyed, so ticking one list clears the other."""
    for ids in (form.destroyed, form.rested) if on else (ticked,):
        ids[:] = [number for number in ids if number != member.id]
    if on:
        ticked.append(member.id)


def aftermath(campaign: Campaign, form: BattleForm, dice: Dice) -> None:
    """Roll all that the form calls for."""
    journal = Journal(dice)
    campaign.battle = campaign.event = campaign.order = None
    campaign.harmed, campaign.fought = [], True
    campaign.battles += 1
    campaign.since_event += 1
    campaign.counted += [form.counts] * bool(form.counts)
    if form.ends_ticket:
        campaign.next_ticket()
    if form.winner is not None:
        campaign.last_winner = form.winner
    _campaign_points(campaign, form, journal)
    _story_points(campaign, form, journal)
    _use_up_advantages(campaign, form, journal)
    for member in campaign.roster:
        if member.lost:
            continue
        if member.out or member.id in form.rested:
            _sit_out(member, journal)
        elif member.id in form.destroyed:
            _roll_loss(campaign, member, journal)
        member.resting = False
    if campaign.war and not campaign.war.verdict:
        journal.say("Battle points (PBP)", turn.record_battle(campaign.war, form))
    if form.story_event:
        story.roll_event(campaign, journal)
    campaign.record(f"Battle {campaign.battles}: {report.RESULTS[form.result].lower()}", journal)


def spare(campaign: Campaign, member: Member, dice: Dice) -> None:
    """Spend a story point to undo what the last battle did to a unit."""
    harm = next(harm for harm in campaign.harmed if harm[0] == member.id)
    campaign.harmed.remove(harm)
    member.lost, member.out = False, 0
    member.set_weakened(bool(harm[1]))
    campaign.story_points -= 1
    campaign.order = None
    journal = Journal(dice)
    journal.say(member.name, f"Spared. Story points left: {campaign.story_points}.")
    campaign.record("A story point spent", journal)


def form_card(campaign: Campaign, form: BattleForm) -> Node:
    title, note = (
        f"After battle {campaign.battles + 1}",
        view.link("tactics/campaign-points", "Rule"),
    )
    return view.card(title, _questions(campaign, form), note=note, key="battle")


def spare_buttons(campaign: Campaign) -> Node | None:
    harmed = [number for number, _ in campaign.harmed] if campaign.story_points else []
    buttons = [
        view.button(f"Spare {one.name}", move(spare, campaign, one).named("spare", unit=one.id))
        for one in campaign.roster
        if one.id in harmed
    ]
    return view.group("Spare a unit, for a story point", [view.row(buttons)]) if buttons else None


def _new_form(campaign: Campaign, given: report.Report) -> BattleForm:
    ready, own = campaign.available(), given.campaign == campaign.game_id
    # Only a battle that was set up elsewhere has nothing but names to go by.
    ids = given.members if own else {one.name: one.id for one in ready}
    destroyed = {ids.get(name) for name in given.destroyed}
    fielded = destroyed | (
        {one.id for one in ready if not one.resting}
        if given.fielded is None
        else {ids.get(name) for name in given.fielded}
    )
    return BattleForm(
        result=cast(report.Outcome, given.result),
        uses_vp=given.vp is not None,
        vp=given.vp or 0,
        secondaries=given.secondaries,
        spent=given.story_points_spent,
        scenario=cast(report.Scenario, given.scenario),
        zone=(campaign.war.committed if campaign.war else None) or "",
        story_event=0 < campaign.story_pace <= campaign.since_event + 1,
        destroyed=[one.id for one in ready if one.id in destroyed],
        rested=[one.id for one in ready if one.id not in fielded],
        strangers=[n for n in given.destroyed if all(one.id != ids.get(n) for one in ready)],
        counts=given.battle,
        ends_ticket=given.ticket.id == campaign.ticket.id,
        by_name=not own,
        advantages=given.advantages if own else {},
    )


def _usual_vp(tables: Tables, form: BattleForm) -> int:
    """For the Secondary Objectives and, in a Battle Scenario, the result (page 77)."""
    key = {"victory": "win_vp", "draw": "draw_vp"}.get(form.result, "loss_vp")
    result = tables.values("battle-victory")[key] if form.scenario == "battle" else 0
    return int(result + form.secondaries * tables.values("secondary-objective-rules")["vp"])


def _vp_hint(tables: Tables, form: BattleForm) -> Node:
    scoring = tables.entry(f"{form.scenario.replace('_', '-')}-victory")
    bonus = tables.entry("bonus-victory-points")
    return view.text([cards.link(scoring), ", ", cards.link(bonus)], label="VP rules", tone="muted")


def _questions(campaign: Campaign, form: BattleForm) -> Iterator[Node | None]:
    def answer(name: str) -> Bound:
        return bind(form, name).named("battle", what=name)

    def scored(name: str) -> Move[str | int]:
        return move(rescore, campaign.tables, form, name).named("battle", what=name)

    def chip(what: str, ticked: list[int], member: Member) -> Node:
        does = move(tick, form, ticked, member).named("battle", what=what, unit=member.id)
        return view.toggle(member.name, member.id in ticked, does)

    war, ready = campaign.war, campaign.available()
    if form.by_name:
        yield view.text(
            "This battle was not set up from this campaign, so its units are matched by name. "
            "Check who was destroyed and who sat out.",
            tone="warning",
        )
    yield view.choice("Scenario", str(form.scenario), report.SCENARIOS, scored("scenario"))
    yield view.choice("Result", str(form.result), report.RESULTS, scored("result"))
    scores = [
        view.counter("Your VP", answer("vp")) if form.uses_vp else None,
        view.counter("Secondaries done", form.secondaries, scored("secondaries")),
        view.counter("Story points spent", answer("spent")),
    ]
    yield view.row(scores, key="scores")
    yield _vp_hint(campaign.tables, form) if form.uses_vp else None
    if ready:
        yield view.text("Leave out any that broke; they regroup.", label="Destroyed")
        yield view.row((chip("destroyed", form.destroyed, one) for one in ready), key="destroyed")
    if form.strangers:
        names = ", ".join(form.strangers)
        yield view.text(f"Not ready on this roster, so left out: {names}.", tone="warning")
    yield view.toggle("Roll a story event", answer("story_event"))
    yield view.toggle("The scenario has VP", answer("uses_vp"))
    if war and war.zones:
        zones = war.named(war.zones) | {"": "None"}
        yield view.choice("Zone", form.zone if form.zone in zones else "", zones, answer("zone"))
    resting = view.row((chip("rested", form.rested, one) for one in ready), key="rested")
    yield view.group(f"Sat out: {len(form.rested)}", [resting], key="rested")
    yield view.button("Cancel", move(cancel_battle, campaign), tone="muted")
    yield view.button("Roll the aftermath", move(aftermath, campaign, form), main=True)


def _campaign_points(campaign: Campaign, form: BattleForm, journal: Journal) -> None:
    values = campaign.tables.values("campaign-points")
    base = journal.roll("campaign-points", values["dice"], "Campaign Points")
    if form.uses_vp:
        bonus, reason = values["per_vp"] * form.vp, "VP"
    else:
        bonus = values["defeat" if form.result == "inconclusive" else form.result]
        reason = "the result"
    campaign.cp += base + bonus
    words = f"+{base + bonus} ({base} rolled, {bonus} for {reason}), making {campaign.cp}."
    journal.say("Campaign Points", words)


def _story_points(campaign: Campaign, form: BattleForm, journal: Journal) -> None:
    awards = campaign.tables.values("story-points")
    gain = awards["per_battle"] + awards["per_secondary_objective"] * form.secondaries
    # A battle that was not sent from here may have begun with more than the campaign holds.
    campaign.story_points = max(0, campaign.story_points + gain - form.spent)
    spent = f", {form.spent} spent" if form.spent else ""
    journal.say("Story points", f"+{gain}{spent}, making {campaign.story_points}.")


def _use_up_advantages(campaign: Campaign, form: BattleForm, journal: Journal) -> None:
    for what, used in form.advantages.items():
        if what in campaign.advantages:
            left = campaign.advantages[what] = max(0, campaign.advantages[what] - used)
            journal.say(campaign.tables.entry(what).title, f"{used} used, {left} left.")


def _sit_out(member: Member, journal: Journal) -> None:
    member.out -= 1
    member.set_weakened(False)
    now = f"Battles still to miss: {member.out}." if member.out else "Fit for the next battle."
    journal.say(member.name, f"Sat out. {now}")


def _roll_loss(campaign: Campaign, member: Member, journal: Journal) -> None:
    kind = units.sheet(campaign.tables, member.unit).kind
    rolled = journal.on(f"losses-{member.id}", "unit-losses", member.name)
    values, words = rolled["values"], markup.plain(rolled["cells"]["text"])
    weakens = values["key"] == "weakened" and kind != "individual"
    if weakens or values.get("removed") or values.get("battles_out"):
        campaign.harmed.append([member.id, member.unit.weakened])
    member.lost, member.out = values.get("removed", False), values.get("battles_out", 0)
    if weakens:
        member.set_weakened(True)
        short = (
            f"{values['kp_lost']} KP" if kind == "vehicle" else f"{values['figures_lost']} figure"
        )
        words = f"It is {short} short until it sits out a battle." if kind else words
    elif values["key"] == "weakened":
        words = "As an individual, it recovers fully."
    elif values["key"] == "okay" and member.unit.weakened:
        words = "It returns, still Weakened (our ruling)."
    journal.say(member.name, f"{markup.plain(rolled['cells']['title'])}. {words}")
