"""Shopify's published schema, with the access rules that it carries and the documented cost of a query."""

import gzip
import json
import re
from functools import cache
from pathlib import Path

from graphql import (
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    build_client_schema,
    get_named_type,
    get_operation_ast,
    is_leaf_type,
    value_from_ast_untyped,
)

from tests.support import needs
from workflow.integrations.shopify.client import API_VERSION

FILE = Path(__file__).parents[4] / "build" / "stand-ins" / "shopify" / f"admin_{API_VERSION}.json.gz"
MUTATION_COST = 10


@cache
def _published():
    return json.loads(gzip.decompress(FILE.read_bytes()))["data"]


def schema():
    needs.require("stand-ins", FILE.exists())
    return _built()


@cache
def _built():
    # Shopify deprecates fields in ways that the newest GraphQL specification forbids. Queries are still validated.
    return build_client_schema(_published(), assume_valid=True)


@cache
def _types():
    return {each["name"]: each for each in _published()["__schema"]["types"]}


@cache
def access(type_name, field_name, result_name):
    """The sets of scopes of which a field needs one each, and the kind of protected customer data that it is."""
    field = next((f for f in _types()[type_name]["fields"] if f["name"] == field_name), {})
    texts = (field.get("requiredAccess"), _types()[result_name].get("requiredAccess"))
    needs = [set(re.findall(r"`((?:read|write)_\w+)`", text or "")) for text in texts]
    return [scopes for scopes in needs if scopes], field.get("protectedContent")


def cost(document, variables):
    """An object costs 1, and a connection 2 and its size times a node. Shopify's own figure is often lower."""
    fragments = {d.name.value: d for d in document.definitions if isinstance(d, FragmentDefinitionNode)}

    def of_selection(node, parent):
        return sum(of_part(part, parent) for part in node.selection_set.selections)

    def of_part(part, parent):
        if not isinstance(part, FieldNode):
            part = fragments[part.name.value] if isinstance(part, FragmentSpreadNode) else part
            return of_selection(part, schema().get_type(part.type_condition.name.value))
        if part.name.value in ("__typename", "pageInfo"):
            return 0
        result = get_named_type(parent.fields[part.name.value].type)
        if is_leaf_type(result):
            return 0
        if not result.name.endswith("Connection"):
            return 1 + of_selection(part, result)
        sizes = (a.value for a in part.arguments or () if a.name.value in ("first", "last"))
        return 2 + max((value_from_ast_untyped(v, variables) for v in sizes), default=0) * of_selection(part, result)

    operation = get_operation_ast(document)
    if operation.operation.value == "mutation":
        return MUTATION_COST
    return of_selection(operation, schema().query_type)
