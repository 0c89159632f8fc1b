"""Bounds on how fast people can write and guess."""

from limits import parse

MAX_MESSAGE_LENGTH = 2_000
"""Characters in a message."""
MESSAGES = parse("60/minute")
"""Messages in a conversation."""
WRONG_GUESSES_BY_VISITOR = parse("5/hour")
"""A visitor's guesses at orders."""
# Higher, so that one visitor alone can't lock an order's owner out.
WRONG_GUESSES_BY_ORDER = parse("15/hour")
"""Guesses at one order."""
# At one order, or with one postcode. It is below their own limits, since a visitor who drops their cookie is a new one.
WRONG_GUESSES_ALIKE_BY_ADDRESS = parse("10/hour")
"""Guesses from one network address at one order, or with one postcode."""
# Higher still, since an office or a mobile network puts many people behind one address.
WRONG_GUESSES_BY_ADDRESS = parse("30/hour")
"""Guesses from a network address."""
# A whole district shares a postcode, so one that is tried on order after order would fit some, from any network.
WRONG_GUESSES_BY_POSTCODE = parse("15/hour")
"""Guesses with one phone number or postcode, right or wrong."""
# Questions to a live order source, right or wrong. Past these, the stored copies and staff take over.
LOOK_UPS_BY_VISITOR = parse("20/hour")
"""A visitor's questions to a live order source."""
LOOK_UPS_BY_ADDRESS = parse("120/hour")
"""Such questions from a network address."""
HANDOVERS_BY_ADDRESS = parse("10/hour")
"""Requests for a person from a network address."""
# Withdrawals from a contract, and the e-mails that acknowledge them.
STATEMENTS_BY_VISITOR = parse("20/hour")
"""A visitor's withdrawals from a contract."""
RECEIPTS_BY_RECIPIENT = parse("10/day")
"""Receipts for them to one e-mail address."""
