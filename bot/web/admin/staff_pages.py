"""The list of staff, and all that an admin can do to an account."""

from collections.abc import Callable
from datetime import timedelta
from urllib.parse import urlencode

from fastapi import HTTPException, Response

from bot import staff_mail
from bot.chat.passes import STAFF_PATH
from bot.errors import UserError
from bot.staff.accounts import checked_email, checked_name
from bot.web.admin.visit import TheVisit, Visit, admin_router, going_on
from bot.web.guards import ADMIN_PATH
from workflow import staff
from workflow.staff import Account, Role
from workflow.store.database import Tx

INVITATION_LIFE, RESET_LIFE = timedelta(days=7), timedelta(hours=24)
ROLES: dict[Role, str] = {
    "agent": "Agent: decides within the limit",
    "manager": "Manager: also above the limit",
    "admin": "Admin: also these pages",
}

router = admin_router()


def _account(tx: Tx, visit: Visit) -> Account:
    if (account := staff.find(tx, visit.text("name"))) is None:
        raise HTTPException(404, "There is no such account.")
    return account


def _role(visit: Visit) -> Role:
    for role in ROLES:
        if role == visit.text("role"):
            return role
    raise UserError("Choose a role.")


def _standing(tx: Tx, account: Account) -> str:
    if account.disabled or not account.is_invited:
        return "Disabled" if account.disabled else "Active"
    return "Invited" if staff.live_link(tx, staff_name=account.name, purpose="invitation") else "Invitation ended"


@router.get("/staff")
async def everyone(visit: TheVisit) -> Response:
    rows = await visit.shop.db.read(lambda tx: [(account, _standing(tx, account)) for account in staff.every(tx)])
    return visit.page("staff.html", rows=rows, roles=ROLES)


@router.post("/staff")
async def invite(visit: TheVisit) -> Response:
    name, role = checked_name(visit.text("name")).casefold(), _role(visit)

    def add(tx: Tx) -> Response:
        if staff.find(tx, name):
            raise UserError(f"There is already an account named {name}.")
        email = checked_email(tx, visit.text("email"), name)
        visit.record(tx, f"Invited {name}{f' ({email})' if email else ''} as {role}.")
        return _with_a_link(tx, visit, staff.invite(tx, name, role, email))

    return await visit.shop.db.write(add)


@router.get("/staff/account")
async def one(visit: TheVisit) -> Response:
    def page(tx: Tx) -> Response:
        account = _account(tx, visit)
        tokens = [token for token in staff.every_token(tx) if token.name == account.name]
        return visit.page("member.html", account=account, standing=_standing(tx, account), tokens=tokens, roles=ROLES)

    return await visit.shop.db.read(page)


@router.post("/staff/account")
async def change(visit: TheVisit) -> Response:
    if (act := _ACTS.get(visit.text("do"))) is None:
        raise UserError("Choose what to do.")
    return await visit.shop.db.write(lambda tx: act(tx, visit, _account(tx, visit)))


def _with_a_link(tx: Tx, visit: Visit, account: Account) -> Response:
    settings, name, by = visit.shop.settings, account.name, visit.account.name
    staff.end_links(tx, name)
    until = tx.now + (INVITATION_LIFE if account.is_invited else RESET_LIFE)
    token = staff.new_link(tx, name, "invitation" if account.is_invited else "reset", until, by)
    said = f"Give {name} this link."
    if settings.smtp_url and account.email:
        staff_mail.queue(tx, token)
        said = f"A link is being mailed to {account.email}. You can also give {name} this one."
    # With no public address, the one that the admin's own browser used. It is shown only to them.
    address = settings.public_url or str(visit.request.base_url).rstrip("/")
    link = f"{address}{staff_mail.LINK_PATH}/{token}"
    return visit.page("shown_once.html", words=said, secret=link, until=until, back=_page_of(account))


def _page_of(account: Account) -> str:
    return f"{ADMIN_PATH}/staff/account?{urlencode({'name': account.name})}"


def _done(tx: Tx, visit: Visit, account: Account, what: str) -> Response:
    """Before the change itself, which may end the admin's own rights."""
    visit.record(tx, what)
    return visit.done(what, _page_of(account))


def _needs_another_admin(tx: Tx, visit: Visit, account: Account) -> None:
    others = (each for each in staff.every(tx) if each.role == "admin" and each.name != account.name)
    if not any(each.can_sign_in and (each.password_hash or visit.shop.settings.oidc_issuer) for each in others):
        raise UserError(f"{account.name} is the last admin who can sign in. Make someone else an admin first.")


def _needs_to_be_anothers(visit: Visit, account: Account) -> None:
    if account.name == visit.account.name:
        raise UserError("Change your own under My account, which asks for your password.")


def _needs_to_be_enabled(account: Account) -> None:
    if account.disabled:
        raise UserError(f"Enable {account.name} first.")


def _set_role(tx: Tx, visit: Visit, account: Account) -> Response:
    if (role := _role(visit)) == account.role:
        return visit.done("Nothing was changed.", _page_of(account))
    _needs_another_admin(tx, visit, account)
    response = _done(tx, visit, account, f"Changed {account.name}'s role from {account.role} to {role}.")
    staff.set_role(tx, account, role)
    return going_on(visit.request, STAFF_PATH) if account.name == visit.account.name else response


def _set_email(tx: Tx, visit: Visit, account: Account) -> Response:
    _needs_to_be_anothers(visit, account)
    if (email := checked_email(tx, visit.text("email"), account.name)) == account.email:
        return visit.done("Nothing was changed.", _page_of(account))
    staff.set_email(tx, account, email)
    return _done(tx, visit, account, f"Set {account.name}'s e-mail address to {email or 'none'}.")


def _disable(tx: Tx, visit: Visit, account: Account) -> Response:
    _needs_another_admin(tx, visit, account)
    response = _done(tx, visit, account, f"Disabled {account.name}.")
    staff.disable(tx, account)
    return response


def _enable(tx: Tx, visit: Visit, account: Account) -> Response:
    staff.enable(tx, account)
    return _done(tx, visit, account, f"Enabled {account.name}.")


def _make_a_link(tx: Tx, visit: Visit, account: Account) -> Response:
    _needs_to_be_anothers(visit, account)
    _needs_to_be_enabled(account)
    visit.record(tx, f"Made {'a new invitation' if account.is_invited else 'a reset link'} for {account.name}.")
    return _with_a_link(tx, visit, account)


def _drop_the_second_factor(tx: Tx, visit: Visit, account: Account) -> Response:
    _needs_to_be_anothers(visit, account)
    staff.set_second_factor(tx, account, None)
    return _done(tx, visit, account, f"Took away {account.name}'s second factor.")


def _unlink(tx: Tx, visit: Visit, account: Account) -> Response:
    response = _done(tx, visit, account, f"Unlinked {account.name} from the sign-in provider.")
    staff.unlink_identity(tx, account)
    return response


def _make_a_token(tx: Tx, visit: Visit, account: Account) -> Response:
    _needs_to_be_enabled(account)
    token = staff.new_token(tx, account)
    visit.record(tx, f"Made the API token {staff.token_id(token)} for {account.name}.")
    said = f"Whoever has this token acts as {account.name}."
    return visit.page("shown_once.html", words=said, secret=token, until=None, back=_page_of(account))


def _revoke(tx: Tx, visit: Visit, account: Account) -> Response:
    for token in staff.every_token(tx):
        if (token.name, token.id) == (account.name, visit.text("token")):
            staff.revoke(tx, token)
            return _done(tx, visit, account, f"Revoked {account.name}'s API token {token.id}.")
    raise UserError("That token has been revoked already.")


_ACTS: dict[str, Callable[[Tx, Visit, Account], Response]] = {
    "role": _set_role,
    "email": _set_email,
    "disable": _disable,
    "enable": _enable,
    "link": _make_a_link,
    "drop_second_factor": _drop_the_second_factor,
    "unlink": _unlink,
    "token": _make_a_token,
    "revoke": _revoke,
}
