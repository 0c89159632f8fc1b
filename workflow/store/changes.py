"""What a transaction touched, for whoever shows or drives it."""

from dataclasses import dataclass, field


@dataclass
class Changes:
    cases: set[str] = field(default_factory=set)
    conversations: set[str] = field(default_factory=set)
    handovers: set[str] = field(default_factory=set)
    """The conversations, of those that wait for a person."""
    for_staff: bool = False
    """There is news for the top of the desk."""
    elsewhere: bool = False
    """Another process made them."""
    unlisted: bool = False
    """Anything may have changed: news was missed, or there was too much to list."""
