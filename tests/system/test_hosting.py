"""The Dockerfile, compose.yaml and the Caddyfile agree with each other, and with the program."""

import json
import re
import subprocess
import sys
import tomllib
from ipaddress import ip_address, ip_network

import yaml

from bot.settings import PREFIX, Settings
from tests.support.launching import ROOT
from tests.support.server import Server

DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
COMPOSE = yaml.safe_load((ROOT / "compose.yaml").read_text())
DESK, CADDY = COMPOSE["services"]["desk"], COMPOSE["services"]["caddy"]


def last(instruction):
    return re.findall(rf"^{instruction} (.+)", DOCKERFILE, re.MULTILINE)[-1]


def environment():
    given = dict(pair.split("=") for pair in last("ENV").split()) | DESK["environment"]
    ours = {name: value for name, value in given.items() if name.startswith(PREFIX)}
    return {name: re.sub(r"\$\{DOMAIN.*}", "refunds.shop.example", value) for name, value in ours.items()}


def test_the_desk_keeps_its_data_in_the_volume_and_trusts_only_caddy():
    settings = Settings(**{name.removeprefix(PREFIX).lower(): value for name, value in environment().items()})
    assert DESK["volumes"] == [f"data:{settings.data_dir}"] == [f"data:{last('VOLUME')}"]
    assert f"-o {last('USER')} " in last("RUN") and int(last("USER")) > 0
    proxy, (pool,) = CADDY["networks"]["default"]["ipv4_address"], COMPOSE["networks"]["default"]["ipam"]["config"]
    assert settings.trusted_proxies == (f"{proxy}/32",)
    assert ip_address(proxy) in ip_network(pool["subnet"]) and ip_address(proxy) not in ip_network(pool["ip_range"])
    assert "ports" not in DESK
    assert f"reverse_proxy desk:{last('EXPOSE')} " in (ROOT / "Caddyfile").read_text()


def test_the_image_is_given_all_that_the_wheel_is_built_from():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = {*wheel["packages"], *wheel["force-include"], project["project"]["readme"]}
    let_in = re.findall(r"^!([^/\n]+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert set(let_in) == needed | {"pyproject.toml", "constraints.txt"}


def test_the_images_command_prints_the_public_link_and_passes_its_health_check(tmp_path):
    command, port = " ".join(json.loads(last("CMD"))), last("EXPOSE")
    serve = re.fullmatch(rf"refundbot (.+) --host 0\.0\.0\.0 --port {port}", command)[1]
    _, *check = json.loads(last("HEALTHCHECK").partition("CMD")[2])
    with Server(tmp_path, **environment() | {"REFUNDBOT_DATA_DIR": str(tmp_path / "data")}) as server:
        server.migrated_at(server.data / "refundbot.sqlite")
        server.start(serve).says(r"open https://refunds\.shop\.example/setup\?token=")
        here = [part.replace(port, str(server.port)) for part in check]
        assert subprocess.run([sys.executable, *here]).returncode == 0
