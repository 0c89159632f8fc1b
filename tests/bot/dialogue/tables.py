def cases(table):
    """Pairs from `{expected: "message | message"}`."""
    return [(message.strip(), expected) for expected, messages in table.items() for message in messages.split("|")]
