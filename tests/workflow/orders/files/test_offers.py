"""Columns for discount codes and for bundles."""

import pytest

from tests.workflow.orders.files.samples import item, remarks, values
from tests.workflow.orders.files.shopify_rows import export, row
from workflow.orders.files.contract import BadFile


def groups(path, **options):
    return [line.group for line in values(path, **options)[0].lines]


def under(title, *cells):
    return [item() | {title: cell} for cell in cells]


@pytest.mark.parametrize("title", ["discount_codes", "Coupon Code", "Coupon", "优惠码", "Gutscheincode", "Code promo"])
def test_the_codes_on_any_row_are_the_orders(save, title):
    assert values(save(under(title, "", "SPRING, VIP 10", "SPRING")))[0].discount_codes == ["SPRING", "VIP 10"]


def test_a_coupon_column_of_amounts_is_not_taken_for_codes(save):
    with pytest.raises(BadFile, match="may lower what was paid"):
        values(save(under("Coupon", "5.00")))
    assert values(save([item(Coupon="5.00", Total="10.00")]))[0].discount_codes == []


@pytest.mark.parametrize("title", ["group", "Bundle ID", "Bundle", "套装编号", "Set-Nr."])
def test_rows_with_one_bundle_are_tied(save, title):
    assert groups(save(under(title, "1", "1.0", "B", "", "no", "0", "None"))) == ["1", "1", "B", *[None] * 4]


@pytest.mark.parametrize(
    "title", ["Product group", "Item group", "Customer group", "Warengruppe", "Gruppe", "商品分组"]
)
def test_a_category_is_no_bundle(save, title):
    assert groups(save(under(title, "Kitchen", "Kitchen"))) == [None, None]


def test_a_bare_group_column_is_remarked_on_and_can_be_a_category(save):
    path = save(under("Group", "Kitchen", "Kitchen"))
    assert '--map category="Group"' in remarks(path)
    assert groups(path, columns={"category": "Group"}) == [None, None]


def test_a_yes_does_not_say_which_bundle(save):
    (order,) = values(save(under("Bundle", "yes", "yes")))
    assert ([line.group for line in order.lines], len(order.doubts)) == ([None, None], 1)


def test_shopifys_export_ties_only_a_split_line_with_nothing_else_beside_it(save):
    shirts = row("20", name="Shirt", quantity="2"), row("20", "20", name="Shirt")
    path = save(export("40 0 0 40 20", *shirts, Discount_Code="THREE"))
    assert (groups(path), values(path)[0].discount_codes) == (["Offer", "Offer"], ["THREE"])
    assert groups(save(export("50 0 0 50 20", *shirts, row("10")))) == [None] * 3
