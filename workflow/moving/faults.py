class NotCopied(Exception):
    """The text says why, and is for the shop's owner."""
