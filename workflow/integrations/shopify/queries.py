"""What is asked about an order. Page sizes keep each query under Shopify's limit of 1,000 points."""

_MONEY = "fragment Money on MoneyBag { presentmentMoney { amount currencyCode } }"
_MORE = "pageInfo { hasNextPage endCursor }"
_ADDRESS = "{ zip countryCodeV2 provinceCode phone }"
_TAXES = "taxLines { priceSet { ...Money } }"
_LINES = f"""{{
  nodes {{
    id name sku quantity currentQuantity taxable requiresShipping isGiftCard
    originalUnitPriceSet {{ ...Money }}
    discountAllocations {{ allocatedAmountSet {{ ...Money }} }}
    {_TAXES}
    duties {{ price {{ ...Money }} {_TAXES} }}
    product {{ productType tags category {{ fullName }} }}
  }}
  {_MORE}
}}"""
_SHIPPING = f"{{ nodes {{ isRemoved discountedPriceSet {{ ...Money }} {_TAXES} }} {_MORE} }}"
_UNITS = f"{{ nodes {{ quantity lineItem {{ id }} }} {_MORE} }}"
_REFUNDED_SHIPPING = f"{{ nodes {{ subtotalAmountSet {{ ...Money }} }} {_MORE} }}"
_IDS = f"{{ nodes {{ id }} {_MORE} }}"

# Transactions, refunds and fulfilments are plain lists: `first` would cut them short without a word.
ORDER = f"""
query Order($id: ID!) {{
  order(id: $id) {{
    id name email phone processedAt updatedAt cancelledAt edited test
    presentmentCurrencyCode taxesIncluded dutiesIncluded
    customer {{ tags }}
    shippingAddress {_ADDRESS}
    billingAddress {_ADDRESS}
    totalPriceSet {{ ...Money }}
    totalTipReceivedSet {{ ...Money }}
    additionalFees {{ price {{ ...Money }} {_TAXES} }}
    lineItems(first: 15) {_LINES}
    shippingLines(first: 5, includeRemovals: true) {_SHIPPING}
    fulfillmentsCount {{ count precision }}
    fulfillments {{ id status displayStatus createdAt deliveredAt }}
    transactionsCount {{ count precision }}
    transactions {{
      id kind status gateway
      amountSet {{ ...Money }}
      parentTransaction {{ id }}
      paymentDetails {{ __typename ... on CardPaymentDetails {{ company }} }}
    }}
    refunds {{ id note createdAt }}
    disputes {{ status }}
  }}
}}
{_MONEY}
"""

REFUND = f"""
query Refund($id: ID!) {{
  refund(id: $id) {{
    refundLineItems(first: 50) {_UNITS}
    transactions(first: 10) {_IDS}
    refundShippingLines(first: 10) {_REFUNDED_SHIPPING}
  }}
}}
{_MONEY}
"""

# Each of these gives one page of one list, as `owner.page`.
MORE_LINES = f"""
query MoreLines($id: ID!, $after: String) {{
  owner: order(id: $id) {{ page: lineItems(first: 50, after: $after) {_LINES} }}
}}
{_MONEY}
"""
MORE_SHIPPING = f"""
query MoreShipping($id: ID!, $after: String) {{
  owner: order(id: $id) {{ page: shippingLines(first: 50, after: $after, includeRemovals: true) {_SHIPPING} }}
}}
{_MONEY}
"""
SHIPPED_UNITS = f"""
query ShippedUnits($id: ID!, $after: String) {{
  owner: fulfillment(id: $id) {{ page: fulfillmentLineItems(first: 100, after: $after) {_UNITS} }}
}}
"""
MORE_REFUNDED_UNITS = f"""
query MoreRefundedUnits($id: ID!, $after: String) {{
  owner: refund(id: $id) {{ page: refundLineItems(first: 100, after: $after) {_UNITS} }}
}}
"""
MORE_REFUND_TRANSACTIONS = f"""
query MoreRefundTransactions($id: ID!, $after: String) {{
  owner: refund(id: $id) {{ page: transactions(first: 100, after: $after) {_IDS} }}
}}
"""
MORE_REFUNDED_SHIPPING = f"""
query MoreRefundedShipping($id: ID!, $after: String) {{
  owner: refund(id: $id) {{ page: refundShippingLines(first: 100, after: $after) {_REFUNDED_SHIPPING} }}
}}
{_MONEY}
"""

LAST_CHANGE = "query LastChange($id: ID!) { order(id: $id) { updatedAt } }"

REACH = """
query Reach {
  currentAppInstallation { accessScopes { handle } }
  orders(first: 1, sortKey: ORDER_NUMBER) { nodes { name } }
}
"""
SCOPES = "query Scopes { currentAppInstallation { accessScopes { handle } } }"
CUSTOMER_DATA = f"""
query CustomerData {{
  orders(first: 1, reverse: true) {{
    nodes {{ email phone customer {{ tags }} shippingAddress {_ADDRESS} billingAddress {_ADDRESS} }}
  }}
}}
"""
