"""Signing in through the shop's OpenID Connect provider: the code flow, and whose account a person there has.

The state, the nonce and the PKCE verifier all follow from one secret in the browser's cookie. So any server can finish
what another began, and nothing is stored for a stranger who never comes back.
"""

import asyncio
import hmac
import re
import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from bot.errors import UserError
from bot.settings import Settings, is_safe_for_secrets
from bot.staff.accounts import plain_email
from workflow import staff
from workflow.outbox.deliveries import tls
from workflow.store import admin
from workflow.store.database import Tx

START_PATH = "/staff/login/oidc"
CALLBACK_PATH = f"{START_PATH}/callback"
TIMEOUT_S = 15
MAX_SUBJECT_LENGTH = 255
_GOOGLE, _MICROSOFT = "accounts.google.com", "login.microsoftonline.com"
# Never "none", nor a shared secret, whatever a provider offers.
_SIGNATURES = [f"{family}{bits}" for family in ("RS", "PS", "ES") for bits in (256, 384, 512)] + ["EdDSA", "Ed25519"]
_BAD_CLIENT = ("invalid_client", "unauthorized_client")


class NotSignedIn(UserError):
    """In our own words, since a provider's may quote a code or a secret."""


@dataclass(frozen=True)
class Person:
    issuer: str
    subject: str
    email: str | None
    """Only if the provider vouches for it."""


def provider_name(settings: Settings) -> str:
    host = urlsplit(settings.oidc_issuer or "").hostname or ""
    return {_GOOGLE: "Google", _MICROSOFT: "Microsoft"}.get(host, host)


def _derived(secret: str, purpose: str) -> str:
    return hmac.new(secret.encode(), purpose.encode(), "sha256").hexdigest()


def _new_client(settings: Settings) -> Any:
    from authlib.integrations.starlette_client import OAuth

    assert settings.oidc_issuer and settings.oidc_client_secret
    return OAuth().register(
        "provider",
        client_id=settings.oidc_client_id,
        client_secret=settings.oidc_client_secret.get_secret_value(),
        server_metadata_url=f"{settings.oidc_issuer.rstrip('/')}/.well-known/openid-configuration",
        client_kwargs={"scope": "openid email", "code_challenge_method": "S256", "verify": tls(), "timeout": TIMEOUT_S},
    )


@asynccontextmanager
async def _provider(settings: Settings) -> AsyncIterator[Any]:
    """New for each use, so a changed setting or a provider's new key counts at once."""
    client = await asyncio.to_thread(_new_client, settings)
    try:
        async with asyncio.timeout(TIMEOUT_S):
            _vet(settings, client, await client.load_server_metadata())
            yield client
    except NotSignedIn:
        raise
    except Exception as error:
        # Beside its own errors, the library raises whatever its HTTP client does, or a malformed answer leads to.
        code = str(getattr(error, "error", ""))
        if code in _BAD_CLIENT:
            raise NotSignedIn(
                "The provider refuses REFUNDBOT_OIDC_CLIENT_ID or REFUNDBOT_OIDC_CLIENT_SECRET."
            ) from None
        why = code if re.fullmatch(r"[a-z_]{1,40}", code) else type(error).__name__
        raise NotSignedIn(f"The provider at REFUNDBOT_OIDC_ISSUER gave no usable answer ({why}).") from None


def _vet(settings: Settings, client: Any, metadata: dict[str, Any]) -> None:
    if metadata["issuer"].rstrip("/") != str(settings.oidc_issuer).rstrip("/"):
        advice = " Use your own tenant's ID in it." if provider_name(settings) == "Microsoft" else ""
        raise NotSignedIn(f"REFUNDBOT_OIDC_ISSUER is not what the provider calls itself.{advice}")
    places = [metadata[name] for name in ("authorization_endpoint", "token_endpoint", "jwks_uri")]
    if not all(map(is_safe_for_secrets, [*places, metadata.get("userinfo_endpoint", places[0])])):
        raise NotSignedIn("The provider at REFUNDBOT_OIDC_ISSUER names an address that is not https://.")
    metadata["id_token_signing_alg_values_supported"] = _SIGNATURES
    if "client_secret_post" in metadata.get("token_endpoint_auth_methods_supported", ()):
        # Providers disagree on how a secret's signs are written in a Basic header.
        client.client_kwargs["token_endpoint_auth_method"] = "client_secret_post"


def _redirect_address(settings: Settings) -> str:
    return f"{settings.public_url}{CALLBACK_PATH}"


async def begin(settings: Settings) -> tuple[str, str]:
    """Where to send the browser, and the secret that it is to keep."""
    secret = secrets.token_urlsafe(32)
    proofs = {name: _derived(secret, name) for name in ("state", "nonce", "code_verifier")}
    async with _provider(settings) as client:
        return (await client.create_authorization_url(_redirect_address(settings), **proofs))["url"], secret


async def finish(settings: Settings, secret: str, answer: Mapping[str, str]) -> Person:
    if not (secret and hmac.compare_digest(answer.get("state", "").encode(), _derived(secret, "state").encode())):
        raise NotSignedIn("That sign-in took too long, or began in another browser. Try again.")
    if not answer.get("code"):
        raise NotSignedIn(f"{provider_name(settings)} did not sign you in.")
    async with _provider(settings) as client:
        issuer, verifier = client.server_metadata["issuer"], _derived(secret, "code_verifier")
        token = await client.fetch_access_token(
            _redirect_address(settings), code=answer["code"], code_verifier=verifier
        )
        # Google may leave the scheme out.
        names = [issuer, *[_GOOGLE] * (issuer == f"https://{_GOOGLE}")]
        claims = await client.parse_id_token(token, _derived(secret, "nonce"), {"iss": {"values": names}})
        subject = claims["sub"]
        if not (0 < len(subject) <= MAX_SUBJECT_LENGTH and subject.isprintable()):
            raise NotSignedIn("The provider did not say who you are.")
        if "email" not in claims and "userinfo_endpoint" in client.server_metadata:
            claims = await client.userinfo(token={**token, "userinfo": claims})
        return Person(issuer, subject, vouched_email(issuer, claims))


def vouched_email(issuer: str, claims: Mapping[str, Any]) -> str | None:
    host, email = urlsplit(issuer).hostname, plain_email(str(claims.get("email", "")))
    # In Entra an account can be given any address. This claim says that the domain's owner stands behind it.
    said = claims.get("email_verified", claims.get("xms_edov"))
    if not email or str(said).lower() not in ("true", "1"):
        return None
    # Any other address was verified once, and may since have passed to someone else.
    is_googles_own = email.endswith(("@gmail.com", "@googlemail.com")) or claims.get("hd")
    return email if host != _GOOGLE or is_googles_own else None


def account_of(tx: Tx, person: Person) -> staff.Account:
    """By address only the first time, since an address can pass to someone else."""
    account = staff.by_identity(tx, person.issuer, person.subject)
    if account is None:
        if person.email is None:
            raise NotSignedIn("The provider doesn't vouch for your e-mail address. Use a password, or ask an admin.")
        account = staff.by_email(tx, person.email)
        if account and _may_be_linked(tx, account, person):
            staff.link_identity(tx, account, person.issuer, person.subject)
            admin.record(tx, account.name, f"Linked their account to {person.email} at {person.issuer}.")
        else:
            account = None
    if account is None or account.disabled:
        raise NotSignedIn("No account or open invitation here is yours. Ask an admin.")
    return account


def _may_be_linked(tx: Tx, account: staff.Account, person: Person) -> bool:
    is_taken = account.identity is not None and account.identity[0] == person.issuer
    has_lapsed = account.is_invited and not staff.live_link(tx, staff_name=account.name, purpose="invitation")
    return not (account.disabled or is_taken or has_lapsed)


async def check(settings: Settings) -> None:
    """Offers a code that was never given out. Most providers look at the client's ID and secret before refusing it."""
    from authlib.integrations.base_client import OAuthError

    async with _provider(settings) as client:
        await client.fetch_jwk_set()
        try:
            await client.fetch_access_token(_redirect_address(settings), code="check", code_verifier=_derived("", ""))
        except OAuthError as error:
            if error.error in _BAD_CLIENT:
                raise
