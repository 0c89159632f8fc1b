"""Why something failed, in plain words.

A message about a failure starts with our own words. Whatever names an order or a payment, or quotes another system,
comes after a colon. Staff read all of it on the case, and a span gets only the first part.
"""

import socket
import ssl

MAX_LENGTH = 400
_MAX_CHAIN = 10
_BY_TYPE: dict[type[BaseException], str] = {
    ssl.SSLCertVerificationError: "its certificate is not trusted",
    ssl.SSLError: "no secure connection could be made",
    socket.gaierror: "its host name was not found",
    ConnectionRefusedError: "nothing listens at its address",
}
# By name, since each HTTP and mail library has classes of its own.
_BY_NAME = {
    "Timeout": "it did not answer in time",
    "Proxy": "the proxy did not pass it on",
    "Redirects": "it redirects too often",
    "InvalidURL": "its address is not valid",
    "UnsupportedProtocol": "its address is not valid",
    "Decoding": "its answer was garbled",
    "ConnectError": "it could not be reached",
}


class Failure(Exception):
    """An outside system let us down. The text says how, in the form above."""


def own_words(message: str) -> str:
    return message.partition(": ")[0][:MAX_LENGTH].rstrip(".") + "."


def of_connection(error: BaseException) -> str:
    """Never the error's own text, which may quote an address with a secret in it."""
    chain = [error]
    while len(chain) < _MAX_CHAIN and (inner := chain[-1].__cause__ or chain[-1].__context__):
        chain.append(inner)
    by_type = (words for kind, words in _BY_TYPE.items() if any(isinstance(one, kind) for one in chain))
    by_name = (words for one in chain for part, words in _BY_NAME.items() if part in type(one).__name__)
    return next(by_type, None) or next(by_name, "it hung up without a proper answer")
