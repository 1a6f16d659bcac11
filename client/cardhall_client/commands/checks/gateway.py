"""The check of this folder's gateway: the one that its dealer asks for, or else one started by hand."""

import ssl
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection

import msgspec

from cardhall_client.commands.checks.finding import Finding
from cardhall_client.commands.checks.knock import PATIENCE_S
from cardhall_shared.folder import Folder, GatewayPlan
from cardhall_shared.web import GatewayHealth

_LONGEST_ANSWER = 4096


def check_gateway(folder: Folder) -> Finding:
    if (wanted := folder.gateway_plan("wanted")) and not folder.dealer_is_running():
        return Finding("gateway", "skipped", "It starts with the dealer.")
    plan = wanted or folder.gateway_plan("last-run")
    if plan and (health := _ask(plan)):
        return _judge(plan, health)
    if wanted is None:
        return Finding(
            "gateway", "skipped", "None is running. With web = true in hall.toml, phones can play."
        )
    advice = (
        "The dealer's log says why; if it is installed, see `sudo journalctl -u cardhall-web -n 20`."
        " If the port is in use, change web_port."
    )
    return Finding("gateway", "failed", f"No gateway answers on port {wanted.port}.", advice)


def _judge(plan: GatewayPlan, health: GatewayHealth) -> Finding:
    if not health.is_linked:
        advice = "Start the dealer. A gateway on another machine must be paired too, and prints how."
        return Finding("gateway", "failed", f"It is at {health.url}, but has no link to the dealer.", advice)
    if not plan.lan and not plan.url:
        detail = f"It serves {health.url} to this machine only. `--lan`, or lan = true, lets phones in."
        return Finding("gateway", "ok", detail)
    firewall = f" A firewall must let in TCP port {plan.port}." if plan.lan else ""
    return Finding("gateway", "ok", f"Phones are sent to {health.url}.{firewall}")


def _ask(plan: GatewayPlan) -> GatewayHealth | None:
    line = HTTPConnection("127.0.0.1", plan.port, PATIENCE_S)
    if plan.certificate:
        # The certificate is for the name that guests use, which loopback is not.
        trusting = ssl.create_default_context()
        trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
        line = HTTPSConnection("127.0.0.1", plan.port, timeout=PATIENCE_S, context=trusting)
    try:
        with closing(line):
            line.request("GET", "/health")
            return msgspec.json.decode(line.getresponse().read(_LONGEST_ANSWER), type=GatewayHealth)
    except (OSError, HTTPException, msgspec.DecodeError):
        return None
