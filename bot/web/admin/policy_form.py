"""The usual terms of a policy as a form's fields, and a form's edits written back into its YAML.

The YAML is the draft. Only a field that differs from it is written, so all else stays as its writer left it.
"""

import functools
import io
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any, get_args

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from bot.errors import UserError
from bot.web.admin.policy_effects import UNSET, Change, Effect, Effects, changes, combined, counts
from policies.reader import PolicyError, read_policy
from policies.rules import FAULTS, Bonus, Fee, LabelFee, Law, Policy, Reason, Rule, Terms, When, Window
from policies.translation import as_written

Fields = dict[str, str]
START_KEYS = ("effective_from", "effective_time", "version")
LAWS: tuple[Law, ...] = get_args(Law)
# A rule with one of these needs a sentence that the form can't write.
_BEYOND_THE_FORM = ("extra_days", "refundable", "store_credit", "goods_back_within", "whole_group")
_NEW_RULES = {
    "faulty": {"id": "our-fault", "text": "-", "when": {"reason": list(FAULTS)}},
    "final": {"id": "final-sale", "text": "-", "when": {}, "refundable": "false"},
}
_NO_FAULT = {"reason": ["changed_mind", "size_fit"], "shipped": "true"}
# The fields behind each term.
_RETURN_FIELDS = {
    "window": ("days", "start"),
    "return_required": ("comes_back",),
    "label": ("postage", "label_fee"),
    "fee": ("fee",),
    "refund_shipping": ("shipping",),
    "exchange": ("exchange",),
    "bonus": ("bonus",),
    "pay_on": ("pay_on",),
}
_FAULT_FIELDS = {"window": "faulty_days", "photo_required": "photo", "refund_shipping": "faulty_shipping"}
_COSTS = {"fee": "the restocking fee", "label": "the return postage"}
_TO_THE_YAML = "Make this change on the YAML tab."
_PLAIN_WORD = re.compile(r"(?!(?i:null)$)[\w./+-]+(:\d[\d:+.-]*)?")
_COMMENT = re.compile(r"(?m)(?:^|[ \t])(#.*?)\s*$")
_TOO_INTRICATE = "This YAML is written in a way that the editor can't change safely"


class _AllText(VersionedResolver):
    """As in the policy's reader, 0012 and 4.90 are texts, and so are written back as they were."""

    @property
    def versioned_resolver(self) -> Any:
        return {"<": super().versioned_resolver["<"]}


def _as_yaml(value: object) -> Any:
    if isinstance(value, dict):
        made: Any = CommentedMap({key: _as_yaml(each) for key, each in value.items()})
    elif isinstance(value, list):
        made = CommentedSeq(map(_as_yaml, value))
    else:
        return value if _PLAIN_WORD.fullmatch(str(value)) else DoubleQuotedScalarString(str(value))
    made.fa.set_flow_style()
    return made


class Source:
    """A valid policy's YAML, open for edits that keep its comments and layout."""

    def __init__(self, text: str) -> None:
        self._yaml = YAML()
        self._yaml.Resolver = _AllText
        self._yaml.preserve_quotes, self._yaml.width = True, 10_000
        self._yaml.indent(mapping=2, sequence=4, offset=2)
        self._text, self.policy = text, read_policy(text.encode(), "the draft")
        # The reader forgives what a web page or a word processor indents with.
        tidy = re.sub(r"(?m)^[ \u00a0\u3000\u202f]+", lambda indent: " " * len(indent[0]), text)
        try:
            self.top = self._yaml.load(re.sub(r"(?m)(?<![ \t])[ \t]+$", "", tidy))
            is_the_same = read_policy(self.text.encode(), "the draft") == self.policy
        except (YAMLError, PolicyError):
            is_the_same = False
        if not is_the_same:
            raise UserError(f"{_TOO_INTRICATE}. Look for tabs and unusual spaces in it.")

    def put(self, key: str, value: object, within: Any = None) -> None:
        """None takes it away. A value is replaced and never altered, since an alias may share it."""
        within = self.top if within is None else within
        if value is None:
            within.pop(key, None)
        elif key in within or within is not self.top:
            within[key] = _as_yaml(value)
        else:
            keys = list(within)
            after = max(keys.index(each) for each in ("name", *START_KEYS) if each in keys)
            within.insert(after + 1 if key in START_KEYS else keys.index("rules"), key, _as_yaml(value))

    def put_text(self, key: str, text: str | dict[str, str] | None, within: Any = None) -> None:
        within = self.top if within is None else within
        self.put(key, text, within)
        if isinstance(text, dict):
            within[key].fa.set_block_style()

    @property
    def text(self) -> str:
        out = io.StringIO()
        self._yaml.dump(self.top, out)
        text = out.getvalue()
        # A comment hangs on the value before it, and would go when that does.
        lines = (found[1] for found in _COMMENT.finditer(self._text) if found[1] not in text)
        values = str(self.policy.model_dump())
        return text + "".join(f"{line}\n" for line in lines if line[:12].rstrip("\"'}]") not in values)


def _is_sayable(rule: Rule) -> bool:
    return (
        not any(getattr(rule, name) for name in _BEYOND_THE_FORM)
        and rule.refundable is None
        and not (isinstance(rule.window, Window) and rule.window.until)
        and not (isinstance(rule.fee, Fee) and rule.fee.prices)
        and not (isinstance(rule.bonus, Bonus) and rule.bonus.flat)
        and not (isinstance(rule.label, LabelFee) and isinstance(rule.label.fee, dict))
    )


def _keys(model: When | Terms | None) -> set[str]:
    return {key for key, value in model or () if value is not None}


def _is_standard(rule: Rule) -> bool:
    is_general = not rule.when or (rule.id == "standard" and _keys(rule.when) == {"category"})
    return is_general and rule.window is not None and _is_sayable(rule)


def _is_faulty(rule: Rule) -> bool:
    reasons = set(rule.when.reason or ()) if rule.when and _keys(rule.when) == {"reason"} else set()
    is_for_faults = {"damaged", "defective", "wrong_item"} <= reasons <= set(FAULTS)
    return is_for_faults and _is_sayable(rule) and not isinstance(rule.fee, Fee) and rule.window != "unlimited"


def _is_final(rule: Rule) -> bool:
    when = rule.when or When()
    others = _keys(when) - {"tag", "category", "any"}
    return (
        _keys(rule) == {"id", "text", "when", "refundable"}
        and rule.refundable is False
        and (others, set(when.reason or ()), when.shipped) == (set(_NO_FAULT), set(_NO_FAULT["reason"]), True)
        and len(_keys(when) - others) == 1
        and all(_keys(each) in ({"tag"}, {"category"}) for each in when.any or ())
        and not any("," in word for each in when.with_alternatives() for word in each.tag or each.category or ())
    )


_PARTS: dict[str, Callable[[Rule], bool]] = {"standard": _is_standard, "faulty": _is_faulty, "final": _is_final}


def _number(value: Decimal | int | None) -> str:
    return "" if value is None else f"{Decimal(value).normalize():f}"


@dataclass(frozen=True)
class Form:
    policy: Policy

    def _first(self, part: str) -> Rule | None:
        return next((rule for rule in self.policy.rules if not rule.unless and _PARTS[part](rule)), None)

    @functools.cached_property
    def usual(self) -> dict[Reason, Effect]:
        """The terms of an item that no exception picks out."""
        standard = self._first("standard")
        return {reason: Effects(self.policy, reason).meeting(standard) for reason in get_args(Reason)}

    @functools.cached_property
    def _shown(self) -> dict[str, Rule]:
        return {part: rule for part in _PARTS if (rule := self._first(part)) and self._prevails(part, rule)}

    def _prevails(self, part: str, rule: Rule) -> bool:
        """Whether its fields and its sentence would say what the whole policy does."""
        if part == "final":
            return Effects(self.policy, "changed_mind").meeting(rule)["refundable"] is False
        if part == "faulty":
            return self._faults_are_alike(rule)
        own, usual = combined([rule]), self.usual["changed_mind"]
        return all(own[term] == usual[term] for term in (*_RETURN_FIELDS, "extra_days", "refundable"))

    def _faults_are_alike(self, rule: Rule | None) -> bool:
        shown = {term: self.usual["damaged"][term] for term in _FAULT_FIELDS}
        shown |= {"window": self.usual["changed_mind"]["window"], "extra_days": 0, "refundable": True}
        shown |= {term: value for term, value in rule or () if term in (*_FAULT_FIELDS, *_COSTS) and value is not None}
        reasons = (rule and rule.when and rule.when.reason) or FAULTS
        return all(self.usual[each][term] == shown[term] for each in reasons for term in shown if counts(term, each))

    def rule(self, part: str) -> Rule | None:
        return self._shown.get(part)

    def has(self, part: str) -> bool:
        """A rule that is missing can be added, unless the shop has written its own in that place."""
        if self._first(part) or part == "standard":
            return self.rule(part) is not None
        if any(rule.id == _NEW_RULES[part]["id"] for rule in self.policy.rules):
            return False
        about_faults = any(when.reason and "damaged" in when.reason for when in self.policy.conditions)
        return part == "final" or (self.has("standard") and not about_faults and self._faults_are_alike(None))

    def faults_bear(self, cost: str) -> bool:
        return self.usual["damaged"][cost] != UNSET[cost]

    @property
    def costs_of_a_fault(self) -> list[str]:
        is_sent_back = self.usual["damaged"]["return_required"]
        return [words for cost, words in _COSTS.items() if self.faults_bear(cost) and (cost == "fee" or is_sent_back)]

    @property
    def other_rules(self) -> list[Rule]:
        shown = [self.rule(part) for part in _PARTS]
        return [rule for rule in self.policy.rules if rule not in shown]

    @property
    def other_terms(self) -> list[str]:
        """Those of its own three rules that it has no field for."""
        shown = {"standard": {*_RETURN_FIELDS}, "faulty": {*_FAULT_FIELDS, *_COSTS}}
        rules = ((rule, keys) for part, keys in shown.items() if (rule := self.rule(part)))
        return [f"{key} in “{r.id}”" for r, keys in rules for key in sorted(_keys(r) - keys - {"id", "text", "when"})]

    @property
    def fields(self) -> Fields:
        policy = self.policy
        instructions = as_written(policy.return_instructions or "")
        by_language = instructions if isinstance(instructions, dict) else {"": instructions}
        found = {
            "timezone": policy.timezone,
            "currency": policy.currency or "",
            "country": policy.country or "",
            "transit_days": _number(policy.transit_days),
            **{f"law.{law}": "on" * (law in policy.law) for law in LAWS},
            **{f"instructions.{language}": text for language, text in by_language.items()},
        }
        if rule := self.rule("standard"):
            window = rule.window if isinstance(rule.window, Window) else None
            found |= {
                "days": _number(window.days) if window else "",
                "start": window.start if window else "unlimited",
                "comes_back": "yes" if rule.return_required else "no",
                "postage": "fee" if isinstance(rule.label, LabelFee) else rule.label or "free",
                "label_fee": str(rule.label.fee) if isinstance(rule.label, LabelFee) else "",
                "fee": _number(rule.fee.percent) if isinstance(rule.fee, Fee) else "",
                "shipping": "on" * bool(rule.refund_shipping),
                "exchange": "no" if rule.exchange is False else rule.exchange.ships if rule.exchange else "inspection",
                "bonus": _number(rule.bonus.percent) if isinstance(rule.bonus, Bonus) else "",
                "pay_on": rule.pay_on or "inspection",
            }
        if self.has("faulty"):
            terms = self.rule("faulty") or Terms()
            found |= {
                "faulty_days": _number(terms.window.days) if isinstance(terms.window, Window) else "",
                "photo": "on" * bool(self.usual["damaged"]["photo_required"]),
                "faulty_shipping": "on" * bool(self.usual["damaged"]["refund_shipping"]),
            }
        if self.has("final"):
            conditions = rule.conditions if (rule := self.rule("final")) else []
            found |= {
                "tags": ", ".join(tag for when in conditions for tag in when.tag or ()),
                "categories": ", ".join(name for when in conditions for name in when.category or ()),
            }
        return found


@functools.cache
def _sentences() -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = yaml.safe_load(Path(__file__).with_name("policy_sentences.yaml").read_bytes())
    return found


def _sentence(part: str, rule: Rule, policy: Policy, language: str) -> str:
    words, said = _sentences()[language], []

    def say(key: str, holds: object = True, **values: object) -> None:
        if holds:
            said.append(words[key].format(**values))

    def figure(number: object) -> str:
        return str(number) if language in ("en", "zh") else str(number).replace(".", ",")

    say("final_sale", part == "final")
    say("fault" if rule.when and "not_received" not in (rule.when.reason or ()) else "fault_or_lost", part == "faulty")
    say("unlimited", rule.window == "unlimited")
    if isinstance(window := rule.window, Window):
        days = words["day" if window.days == 1 else "days"].format(count=window.days)
        say("window" if part == "standard" else "fault_window", days=days, start=words[window.start])
    if part == "standard":
        say("only_for", rule.when, names=", ".join(rule.when.category or ()) if rule.when else "")
        # A later rule may ask for some goods back.
        say("keep", not any(each.return_required for each in policy.rules))
        say("own_postage", rule.return_required and rule.label == "none")
        if isinstance(rule.label, LabelFee):
            say("label_fee", rule.return_required, amount=f"{figure(rule.label.fee)} {policy.currency}")
        say("no_exchange", rule.exchange is False)
    if isinstance(rule.fee, Fee):
        say("fee", percent=figure(_number(rule.fee.percent)))
    say("no_fee", part == "faulty" and rule.fee == "none")
    say("shipping", rule.refund_shipping)
    if isinstance(rule.bonus, Bonus):
        say("bonus", percent=figure(_number(rule.bonus.percent)))
    say("photo", rule.photo_required)
    say("law", policy.law)
    return ("" if language == "zh" else " ").join(said)


def _figures(value: object) -> set[str]:
    return {_number(Decimal(found.replace(",", "."))) for found in re.findall(r"[0-9]+(?:[.,][0-9]+)?", str(value))}


def _figures_of(rule: Rule) -> set[str]:
    return _figures(rule.model_dump(mode="json", exclude={"text", "id"}, exclude_none=True))


@dataclass
class _Edit:
    source: Source
    before: Form
    was: Fields
    now: Fields
    notes: list[str] = field(default_factory=list)

    def changed(self, *names: str) -> bool:
        return any(self.now.get(name) != self.was.get(name) for name in names)

    def days(self, name: str, label: str) -> str:
        if not re.fullmatch(r"[0-9]{1,5}", self.now[name]) or int(self.now[name]) > 36_500:
            raise UserError(f"“{label}” needs a whole number of days, such as 30.")
        return str(int(self.now[name]))

    def amount(self, name: str, label: str, most: int = 100) -> str | None:
        typed = self.now[name].removesuffix("" if name == "label_fee" else "%").strip().replace(",", ".") or "0"
        if not re.fullmatch(r"[0-9]{1,7}(\.[0-9]{1,2})?", typed) or Decimal(typed) > most:
            raise UserError(f"“{label}” needs a number from 0 to {most}, such as 5 or 7.50.")
        return typed if Decimal(typed) else None

    def rule(self, part: str) -> Any:
        """Its YAML, which is added if there is none."""
        form, rules = self.before, self.source.top["rules"]
        ids = [str(each["id"]).strip() for each in rules]
        rule_id = rule.id if (rule := form.rule(part)) else str(_NEW_RULES[part]["id"])
        if rule_id not in ids:
            # A later rule overrides an earlier one, and this may be meant to override only the standard rule.
            is_asked_for = part == "final" or self.changed(*_FAULT_FIELDS.values())
            place = len(rules) if is_asked_for or not (usual := form.rule("standard")) else ids.index(usual.id) + 1
            rules.insert(place, CommentedMap({key: _as_yaml(value) for key, value in _NEW_RULES[part].items()}))
            return rules[place]
        return rules[ids.index(rule_id)]

    def term(self, part: str, key: str, value: object) -> None:
        self.source.put(key, value, self.rule(part))

    def the_shop(self) -> None:
        now, source = self.now, self.source
        for key in filter(self.changed, ("timezone", "currency", "country")):
            source.put(key, (now[key] if key == "timezone" else now[key].upper()) or None)
        if self.changed("transit_days"):
            source.put("transit_days", self.days("transit_days", "Days in the post") if now["transit_days"] else None)
        if self.changed(*(f"law.{law}" for law in LAWS)):
            source.put("law", [law for law in LAWS if now[f"law.{law}"]] or None)
        if self.changed(*(names := [name for name in now if name.startswith("instructions.")])):
            if self.before.usual["changed_mind"]["return_instructions"]:
                raise UserError(f"A rule has return instructions of its own, which replace these. {_TO_THE_YAML}")
            texts = {name.partition(".")[2]: now[name] for name in names if now[name]}
            source.put_text("return_instructions", texts.get("", texts) or None)

    def _refuse_what_would_be_ignored(self) -> None:
        now = self.now
        if now["start"] == "unlimited" and now["days"]:
            raise UserError(
                "“Days to return” can't go with “No time limit”. Choose what the days are counted from, or empty them."
            )
        if now["postage"] != "fee" and now["label_fee"] and self.changed("label_fee"):
            raise UserError(
                "“Price of the label” counts only if the postage is paid by “The customer, out of the refund”. "
                "Choose that, and then keep the price or empty it."
            )
        if now["comes_back"] == "yes" or any(rule.return_required for rule in self.before.other_rules):
            return
        if (faulty := self.before.rule("faulty")) and faulty.return_required:
            return
        is_timed = self.changed("exchange") and "no" not in (self.was["exchange"], now["exchange"])
        if is_timed or self.changed("postage", "label_fee", "pay_on"):
            raise UserError(
                "The return postage, and when a refund or an exchange leaves, count only if the goods must come back. "
                "Choose “Yes” for that, and then keep those changes or undo them."
            )

    def returns(self) -> None:
        self._refuse_what_would_be_ignored()
        now, put = self.now, functools.partial(self.term, "standard")
        if self.changed("days", "start"):
            has_an_end = now["start"] != "unlimited"
            put(
                "window",
                {"days": self.days("days", "Days to return"), "from": now["start"]} if has_an_end else now["start"],
            )
        if self.changed("comes_back"):
            put("return_required", "true" if now["comes_back"] == "yes" else "false")
        if self.changed("postage") or (now["postage"] == "fee" and self.changed("label_fee")):
            fee = self.amount("label_fee", "Price of the label", 1_000_000) if now["postage"] == "fee" else None
            if now["postage"] == "fee" and not (fee and now["currency"]):
                raise UserError("To charge for the label, give its price, and the currency under “Your shop”.")
            put("label", {"fee": fee} if fee else now["postage"])
        for name, label in (("fee", "Restocking fee"), ("bonus", "Store-credit bonus")):
            if self.changed(name):
                put(name, {"percent": percent} if (percent := self.amount(name, label)) else None)
        if self.changed("shipping"):
            put("refund_shipping", "true" if now["shipping"] else None)
        if self.changed("exchange"):
            put("exchange", "false" if now["exchange"] == "no" else {"ships": now["exchange"]})
        if self.changed("pay_on"):
            put("pay_on", now["pay_on"])

    def faults(self) -> None:
        now, put = self.now, functools.partial(self.term, "faulty")
        rule = self.before.rule("faulty")
        inherited = self._what_faults_inherit()
        if self.changed("faulty_days"):
            days = now["faulty_days"] and self.days("faulty_days", "Days to report a fault")
            start = rule.window.start if rule and isinstance(rule.window, Window) else "delivery"
            put("window", {"days": days, "from": start} if days else None)
        for key in ("photo_required", "refund_shipping"):
            is_ticked = bool(now[_FAULT_FIELDS[key]])
            if self.changed(_FAULT_FIELDS[key]):
                put(key, "true" if is_ticked else "false" if inherited[key] else None)
            elif inherited[key] != is_ticked and getattr(rule, key, None) is None:
                put(key, "true" if is_ticked else "false")
        # What a change of mind comes to cost must not fall on someone whose goods were faulty.
        for cost in _COSTS:
            is_charged = inherited[cost] != UNSET[cost]
            if is_charged and self.changed(*_RETURN_FIELDS[cost]) and not self.before.faults_bear(cost):
                put(cost, UNSET[cost])

    def _what_faults_inherit(self) -> Effect:
        """From the other rules, as they are now."""
        own, policy = self.before.rule("faulty"), self.read_again()
        others = [rule for rule in policy.rules if not own or rule.id != own.id]
        return Form(policy.model_copy(update={"rules": others})).usual["damaged"]

    def final_sale(self) -> None:
        if not self.changed("tags", "categories"):
            return
        typed = {"tag": self.now["tags"], "category": self.now["categories"]}
        lists = {key: list(filter(None, map(str.strip, re.split("[,，]", text)))) for key, text in typed.items()}
        if given := [{key: words} for key, words in lists.items() if words]:
            self.term("final", "when", (given[0] if len(given) == 1 else {"any": given}) | _NO_FAULT)
        else:
            rule, rules = self.rule("final"), self.source.top["rules"]
            del rules[next(index for index, each in enumerate(rules) if each is rule)]

    def read_again(self) -> Policy:
        try:
            return read_policy(self.source.text.encode(), "the draft")
        except PolicyError as error:
            raise UserError("\n".join(finding.cause for finding in error.findings)) from None

    def check(self, after: Form) -> None:
        """The whole policy must do what was typed, and otherwise what it did."""
        before, kept = self.before, {rule.id: rule for rule in after.policy.rules}
        if any(kept.get(rule.id) != rule for rule in before.other_rules):
            raise UserError(f"{_TOO_INTRICATE}: other rules share these terms. {_TO_THE_YAML}")
        for change in changes(before.policy, after.policy, before.rule("standard"), before.rule("final")):
            if problem := self._problem_with(change, after):
                raise UserError(f"{problem} {_TO_THE_YAML}")
        shown = after.fields
        ticks = [name for name in ("photo", "faulty_shipping") if name in self.now]
        is_lost = any(before.has(part) and not after.has(part) for part in _PARTS)
        if is_lost or any(bool(shown[name]) != bool(self.now[name]) for name in ticks):
            raise UserError(f"Another rule would override this, since a later rule has the last say. {_TO_THE_YAML}")
        if (costs := after.costs_of_a_fault) and self.changed("fee", "postage", "label_fee"):
            self.notes.append(f"Customers with faulty goods pay {' and '.join(costs)} too, as they did before.")

    def _problem_with(self, change: Change, after: Form) -> str | None:
        before, term, reason = self.before, change.term, change.reason
        is_fault, is_the_usual = reason in FAULTS, change.now == after.usual[reason][term]
        if is_fault and term in _FAULT_FIELDS and self.changed(_FAULT_FIELDS[term]) and is_the_usual:
            return None
        if change.exception and not (is_the_usual and change.was == before.usual[reason][term]):
            return f"This would also change “{term}” for what the rule “{change.exception.id}” covers."
        if not self.changed(*_RETURN_FIELDS.get(term, ())):
            return f"This would also change “{term}”, which you left as it was."
        if is_fault and term in _COSTS and change.now != UNSET[term]:
            is_as_shown = before.has("faulty") and before.faults_bear(term) and change.was != UNSET[term]
            if not is_as_shown:
                return f"With this policy's rules, {_COSTS[term]} would also fall on faulty goods (“{reason}”)."
        if is_fault and term == "refund_shipping" and not change.now:
            return f"With this policy's rules, faulty goods (“{reason}”) would also lose the refund of their shipping."
        return None

    def reword(self, after: Form, own_language: str) -> None:
        """Each rule whose terms have changed gets a sentence that says them."""
        before = self.before
        for part in _PARTS:
            if (new := after.rule(part)) is None:
                continue
            old, en = before.rule(part), _sentence(part, new, after.policy, "en")
            # Any term counts, since the old text may name what ours leaves out, such as a tag.
            is_said_alike = en == _sentence(part, new, before.policy, "en")
            if old == new and is_said_alike and before.policy.law == after.policy.law:
                continue
            written = as_written((old or after.policy.rules[0]).text)
            if isinstance(written, str):
                language = "zh" if re.search("[\u4e00-\u9fff]", written) else own_language
                text: str | dict[str, str] = _sentence(part, new, after.policy, language)
            else:
                text = {
                    code: _sentence(part, new, after.policy, code) for code in written if code in _sentences()
                } or en
                if old and (lost := [code for code in written if code not in _sentences()]):
                    self.notes.append(
                        f"The text of “{new.id}” in {', '.join(lost)} was for the old terms, and is removed. "
                        "Write it again on the YAML tab."
                    )
            self.source.put_text("text", text, self.rule(part))
        self._note_old_figures(after)

    def _note_old_figures(self, after: Form) -> None:
        for figure in {self.was[name] for name in ("days", "fee", "bonus", "faulty_days") if self.changed(name)} - {""}:
            for rule in after.other_rules:
                if figure in _figures(as_written(rule.text)) - _figures_of(rule):
                    self.notes.append(f"The text of “{rule.id}” still says {figure}. Change it on the YAML tab.")


def edited(text: str, typed: Callable[[str], str], own_language: str) -> tuple[str, list[str]]:
    """The YAML with the form's changes, and what its writer should know about them."""
    was = Form(read_policy(text.encode(), "the draft")).fields
    now = {name: typed(name) for name in was}
    if now == was:
        return text, []
    source = Source(text)
    edit = _Edit(source, Form(source.policy), was, now)
    edit.the_shop()
    for name, write in (("days", edit.returns), ("photo", edit.faults), ("tags", edit.final_sale)):
        if name in was:
            write()
    after = Form(edit.read_again())
    edit.check(after)
    edit.reword(after, own_language)
    return edit.source.text, edit.notes


def with_keys(text: str, values: Mapping[str, object]) -> str:
    source = Source(text)
    for key, value in values.items():
        source.put(key, value)
    return source.text


def cautions(policy: Policy) -> list[str]:
    """Terms that are each as typed, and together surely not as meant."""
    form, said = Form(policy), []
    usual, faulty = (rule.window if (rule := form.rule(part)) else None for part in ("standard", "faulty"))
    if usual and isinstance(faulty, Window) and (usual == "unlimited" or (usual.days or 0) > (faulty.days or 0)):
        said.append(
            f"Customers have only {faulty.days} days to report a fault, which is less than for a change of mind."
        )
    if form.usual["changed_mind"]["refund_shipping"] and not form.usual["damaged"]["refund_shipping"]:
        said.append("The original shipping is refunded for a change of mind, but not for a fault.")
    return said


def outdated_texts(before: Policy, after: Policy) -> list[str]:
    """For edits to the YAML, where nobody rewrites a text."""
    old = {rule.id: _figures_of(rule) for rule in before.rules}
    return [
        f"The text of “{rule.id}” still says {figure}, which its terms no longer do."
        for rule in after.rules
        for figure in sorted((old.get(rule.id, set()) - _figures_of(rule)) & _figures(as_written(rule.text)))
    ]
