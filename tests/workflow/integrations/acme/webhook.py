from workflow.integrations.vendor import BadSignature, News


def read(body, headers, secret):
    return News(body.decode()) if headers.get("acme-secret") == secret else BadSignature("That is not Acme.")
