"""Each policy that a case was judged under, stored once by its content."""

import hashlib
import json

from sqlalchemy import bindparam, insert, select

from policies.rules import NO_POLICY, Policy
from workflow.store.columns import as_text, parsed
from workflow.store.database import Tx
from workflow.store.tables import policy_versions

_BODY = select(as_text(policy_versions.c.body)).where(policy_versions.c.id == bindparam("id"))


def keep(tx: Tx, policy: Policy) -> str:
    body = policy.model_dump(mode="json", by_alias=True, exclude_none=True)
    policy_id = hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()[:16]
    if not tx.sql.rows(policy_versions, _BODY, id=policy_id):
        tx.sql.execute(insert(policy_versions), {"id": policy_id, "body": body})
    return policy_id


def get(tx: Tx, policy_id: str | None) -> Policy:
    if policy_id is None:
        return NO_POLICY
    ((body,),) = tx.sql.rows(policy_versions, _BODY, id=policy_id)
    return parsed(Policy, body)
