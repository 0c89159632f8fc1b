"""Python's own settings, for a process that lives long and answers people while its threads do other work."""

import gc
import sys

# A thread gives up the interpreter at each SQL statement, and may wait this long to get it back. The default is 5 ms.
SWITCH_INTERVAL_S = 0.001
# At the default of 700, one chat turn sets off several collections, which move its short-lived objects to the old ones.
NEW_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def settle() -> None:
    """Call it once start-up is over. What has been loaded stays for good, so no collection need stop to look at it."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(NEW_OBJECTS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(SWITCH_INTERVAL_S)
