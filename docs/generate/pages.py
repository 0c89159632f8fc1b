"""What goes on each page of the reference, and where in the code it is read from."""

import inspect
import re
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

from opentelemetry.exporter.prometheus._mapping import map_unit
from typer.main import get_command

from bot import settings
from bot.cli.main import app
from bot.presenting import exports, report, views
from bot.web import api, errors
from bot.web.admin.forms import FORMS
from bot.web.admin.visit import PAGES
from docs.generate import source
from docs.generate.shapes import Shapes, code, literal, meanings, quantity, table
from policies import order, rules, statutes, totals, verdict
from policies.fields import Strict
from telemetry import logs, metrics, names, setup
from workflow import refusal
from workflow.case import acts, status, transitions, webhooks
from workflow.graph import build_graph
from workflow.integrations import registry
from workflow.integrations.vendor import call_span
from workflow.ledger import payouts
from workflow.orders import catalogue, merging
from workflow.orders.files import layout
from workflow.payouts import reconcile
from workflow.reports import payout_book, refund_lines, return_rates
from workflow.state import CaseState
from workflow.time_travel import what_if

NOTICE = "<!-- Made from the code by `make docs`. Change the code's own words, and not this file. -->"
# Each constant in these modules that is a quantity and has a docstring is listed.
LIMITS = {
    "The chat": "bot.dialogue.limits bot.chat.passes bot.chat.window workflow.conversations.sign_in_links "
    "bot.web.customer_sign_in bot.dialogue.policy_search.sources",
    "Photos": "bot.pictures workflow.conversations.photos bot.web.photos",
    "E-mail": "bot.mail.imap bot.mail.inbox bot.mail.mailer bot.mail.references",
    "Staff": "bot.staff.accounts workflow.staff bot.web.staff_door bot.staff.second_factor "
    "bot.chat.plain_cases workflow.conversations.saved_replies",
    "Cases": "workflow.case.acts workflow.case.cases workflow.case.customer_history workflow.desk.clocks "
    "workflow.desk.handling workflow.signals workflow.runner.drive",
    "Payouts and labels": "workflow.payouts.schedule workflow.payouts.disputes workflow.returns.labels",
    "Webhooks and alerts": "bot.channels workflow.outbox.deliveries workflow.case.announcements",
    "Policies": "policies.reader policies.rules workflow.policy_source",
    "Orders and products": "policies.order workflow.orders.catalogue workflow.orders.live",
    "Order files": "workflow.orders.files.contract workflow.orders.files.workbook bot.chat.commands "
    "bot.web.order_uploads",
    "The API": "bot.web.api bot.web.guards",
    "Your own services": "workflow.integrations.http.client workflow.integrations.http.orders "
    "workflow.integrations.http.payouts",
    "Shopify": "workflow.integrations.shopify.client workflow.integrations.shopify.records "
    "workflow.integrations.shopify.catalogue",
    "WooCommerce": "workflow.integrations.woocommerce.client workflow.integrations.woocommerce.catalogue",
    "Stripe": "workflow.integrations.stripe.payouts workflow.integrations.stripe.webhook",
    "The model": "bot.dialogue.model workflow.drafting bot.staff.assistant.assistant bot.staff.assistant.graph",
    "Upkeep": "telemetry.store workflow.erasure.retention workflow.store.postgres.jobs bot.ops.doctor.storage",
}


def _settings():
    said = source.of_fields(settings.Settings)
    page_of = {each.name: PAGES[at] for at, page in FORMS.items() for part in page.sections for each in part.settings}

    def rows(chosen):
        for name in chosen:
            field = settings.Settings.model_fields[name]
            usual = ",".join(field.default) if isinstance(field.default, tuple) else field.default
            has_one = not (field.is_required() or field.default_factory or usual in (None, ""))
            choices = f"One of {code(*get_args(field.annotation))}." * (get_origin(field.annotation) is Literal)
            meaning = f"{said[name]} {choices}"
            yield code(settings.PREFIX + name.upper()), literal(usual) * has_one, page_of.get(name, ""), meaning

    headings = ["Variable", "Default", "Admin page", "Meaning"]
    own = [name for kind in (settings.Whereabouts, settings.Settings) for name in kind.__annotations__]
    own = [name for name in own if not name.startswith("_")]
    yield from ("# Settings", source.own(settings).removeprefix("Settings. "), table(headings, rows(own)))
    for vendor in registry.VENDORS:
        theirs = [name for name in registry.part(vendor, "settings").Settings.model_fields if name not in own]
        about = source.own(import_module(f"workflow.integrations.{vendor}")).partition("\n\n")[0]
        yield from (f"## {vendor}", about, table(headings, rows(theirs)))
    yield from ("## OpenTelemetry", source.details(setup))


def _commands(command=None, path="refundbot"):
    if command is None:
        command = get_command(app)
        yield from ("# Commands", "Each takes `--help`. An error is one line on standard error, and a non-zero exit.")
    for name, each in command.commands.items():
        if hasattr(each, "commands"):
            yield from _commands(each, f"{path} {name}")
            continue
        usage, rows = [path, name], []
        for given in each.params:
            kind = given.type_descriptor.annotation
            value = "|".join(get_args(kind)) if get_origin(kind) is Literal else given.metavar or given.name.upper()
            if given.param_type_name == "argument":
                shown = value.strip("[]") + "..." * (given.nargs == -1)
                usage.append(shown if given.required else f"[{shown}]")
            else:
                shown = given.opts[0] + f" {value}" * (not given.is_flag) + "..." * given.multiple
                usage += [shown] * given.required
            rows.append((code(shown), literal(given.default) if given.default else "", given.help or ""))
        yield from (f"## {path} {name}".replace("refundbot ", ""), code(" ".join(usage)), each.help)
        yield table(["Takes", "Default", "Meaning"], rows)


def _routes(shapes):
    for route in api.router.routes:
        hints = get_type_hints(route.endpoint)
        bodies = [shapes.kind(hints[part.name]) for part in route.dependant.body_params if part.name != "act"]
        body = "an [act](#acts)" if "act" in hints else "".join(bodies)
        query = "&".join(f"{part.name}=" for part in route.dependant.query_params)
        address = f"{min(route.methods)} {route.path}{'?' * bool(query)}{query}"
        yield code(address), body, shapes.kind(hints["return"]), route.description


def _acts(shapes):
    plain = source.of_values(acts, "PlainAction")
    for model in get_args(get_args(acts.Act)[0]):
        actions = get_args(model.model_fields["action"].annotation)
        if model is acts.Plain:
            rows = [(code(action), plain[action]) for action in actions]
            yield from ("### Acts with no fields of their own", table(["Act", "Meaning"], rows))
        else:
            common = ["action", "revision", *["note"] * (not model.model_fields["note"].is_required())]
            yield from (f"### Act {code(*actions)}", source.own(model), shapes.fields(model, without=common))


def _api():
    shapes = Shapes({order.Order: "orders.md", catalogue.Listing: "orders.md"})
    yield from ("# The API", "[Connect your own programs](../api.md) shows how to call it.", "## Routes")
    yield table(["Route", "Body", "Answer", "Meaning"], _routes(shapes))
    said = source.of_values(status, "Status")
    rows = [(code(each), said[each], code(*allowed)) for each, allowed in transitions.ACTS.items()]
    yield from ("## Statuses", table(["Status", "Meaning", "Acts that it may allow"], rows))
    yield meanings("A payout's status", payouts, "PayoutStatus")
    yield from ("## Acts", source.details(acts), *_acts(shapes))
    said = source.of_values(errors, "_CODES") | source.of_values(refusal, "Code")
    numbers = {name: number for number, name in errors._CODES.items()} | errors._STATUS
    rows = sorted((number, code(name), said[name]) for name, number in numbers.items())
    yield from ("## Errors", f"The body is an {shapes.kind(errors.ErrorBody)}.", table(["HTTP", "Code", "When"], rows))
    yield from ("## Webhooks", source.details(webhooks), "## Objects")
    yield from shapes.the_rest(is_input=lambda model: issubclass(model, Strict))


def _policy():
    shapes = Shapes()
    yield from ("# The policy format", "[Write your policy](../policy.md) has an example.")
    yield from shapes.section(rules.Policy, 2)
    yield from shapes.section(rules.Rule, 2, without=rules.Terms.model_fields)
    yield from (*shapes.section(rules.Terms, 2), *shapes.section(rules.When, 2), "## Values", *shapes.the_rest())
    yield from ("## Unknown facts", source.of_fields(verdict.Quote)["missing"])
    yield from ("## Arithmetic", source.details(totals), "## The law")
    countries = {right.law: code(*sorted(right.countries)) for right in statutes.RIGHTS}
    yield table(["`law`", "Countries"], [(code(law), listed) for law, listed in countries.items()])
    rows = [(code(right.clause.id), right.clause.text, right.due_rule) for right in statutes.RIGHTS]
    yield from (source.own(statutes.Right), table(["Clause", "Right", "`refund_due`"], rows))
    rows = [
        (code(claim.clause.id), code(*claim.reasons), f"{claim.days:,}", claim.clause.text, _where(claim, countries))
        for claim in statutes.CLAIMS
    ]
    yield from (source.own(statutes.Claim), table(["Clause", "Reasons", "Days", "Right", "Only in"], rows))
    yield source.details(statutes)


def _where(claim, countries):
    return "" if (listed := code(*sorted(claim.countries))) == countries[claim.law] else listed


def _orders():
    shapes = Shapes()
    yield from ("# Orders and products", source.details(order), *shapes.section(order.Order, 2), *shapes.the_rest())
    yield from (*shapes.section(catalogue.Listing, 2), *shapes.the_rest())
    yield from ("## When an order comes again", source.details(merging))
    yield from ("## Columns of a sheet", source.details(layout))
    for heading, fields in (("An order's field", layout.SHEET), ("A product's field", layout._OF_PRODUCTS)):
        yield table([heading, "Headers"], [(code(name), ", ".join(headers)) for name, headers in fields.items()])


def _services():
    yield from ("# Your own services", "[shop_service.py](../shop_service.py) is a complete example.")
    parts = {"client": "Every request", "orders": "Orders and products", "payouts": "Payouts"}
    for name, heading in (parts | {"making": "Labels and exchanges"}).items():
        module = registry.part("http", name)
        yield from (f"## {heading}", source.details(module))
        yield Shapes().fields(module._Record) if hasattr(module, "_Record") else ""


def _limits():
    yield from ("# Limits", "These are fixed in the code. Your own limits on amounts are [settings](settings.md).")
    for heading, modules in LIMITS.items():
        rows = [
            (text.removesuffix("."), shown)
            for module in map(import_module, modules.split())
            for name, text in source.of_constants(module).items()
            if name.isupper() and (shown := quantity(name, getattr(module, name)))
        ]
        yield from (f"## {heading}", table(["What", "Limit"], rows))


def _in_prometheus(name, unit, is_counter=False):
    return "_".join(filter(None, [re.sub(r"\W", "_", name), map_unit(unit), "total" * is_counter]))


def _telemetry():
    yield "# Spans, metrics and the log"
    named = [(name, getattr(names, name), text) for name, text in source.of_constants(names).items()]
    spans = [(code(*v.values()) if isinstance(v, dict) else code(v), text) for n, v, text in named if "_SPAN" in n]
    for vendor in registry.VENDORS:
        folder = Path(inspect.getfile(registry)).with_name(vendor)
        if any("call_span" in file.read_text(encoding="utf-8") for file in folder.glob("*.py")):
            spans.append((code(call_span(vendor)), f"One call to {registry.TITLES[vendor]}."))
    yield from ("## Spans", table(["Span", "For"], spans), source.details(names))
    yield table(["Attribute", "Meaning"], [(code(value), text) for name, value, text in named if "_SPAN" not in name])
    said, gauges, counts = source.of_constants(metrics), [], []
    for name, each in vars(metrics).items():
        if isinstance(each, metrics.Gauge):
            labels = said.get(name) or code(each.label) * bool(each.label)
            gauges.append((code(_in_prometheus(each.name, each.unit)), code(each.name), labels, each.description))
        elif hasattr(each, "_unit"):
            scraped = _in_prometheus(each._name, each._unit, hasattr(each, "add"))
            counts.append((code(scraped), code(each._name), said[name], each._description))
    headings = ["In Prometheus", "In OTLP", "Labels", "Meaning"]
    yield from ("## Metrics", source.own(metrics.Gauge), table(headings, gauges))
    yield from ("Counters and histograms are each process's own, so sum them.", table(headings, counts))
    yield from ("## The log", source.details(logs))


def _records():
    shapes = Shapes({order.Order: "orders.md"})
    rows = [
        (code(name), each.title, each.explanation, source.own(each.sheet)) for name, each in exports.EXPORTS.items()
    ]
    yield from ("# Downloads and records", table(["`export`", "In the browser", "Holds", "Columns"], rows))
    for heading, model in {"Payouts": payout_book.Entry, "Refunds by SKU": refund_lines.RefundLine}.items():
        yield from (f"## {heading}", source.own(model), shapes.fields(model, is_input=False))
    yield from shapes.section(return_rates.Units, 2, is_input=False)
    yield from ("## The report as JSON", source.own(report.Report.for_programs))
    yield from ("## Differences that reconcile finds", meanings("`kind`", reconcile, "Kind"))
    yield from shapes.section(views.CaseRecord, 2, is_input=False, without=views.CaseView.model_fields)
    yield from shapes.the_rest(is_input=lambda model: False)


def _graph():
    drawn = build_graph().get_graph().draw_mermaid(with_styles=False).strip()
    yield from ("# The refund graph", f"```mermaid\n{drawn}\n```")
    yield from ("## State", "`refundbot case history` prints these keys.", Shapes().fields(CaseState))
    yield from ("## What a replay can suppose", source.own(what_if.Supposed))
    yield Shapes().fields(what_if.Supposed, without=["answers"])


def pages():
    """The text of each, by its file's name."""
    makers = (_settings, _commands, _api, _policy, _orders, _services, _records, _limits, _telemetry, _graph)
    return {f"{make.__name__[1:]}.md": "\n\n".join(filter(None, [NOTICE, *make()])) + "\n" for make in makers}
