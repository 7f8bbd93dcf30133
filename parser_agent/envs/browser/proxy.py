"""The environment's proxy settings as Chromium's arguments, so that the live page and forks read them alike."""

import ipaddress
from collections.abc import Iterator
from math import ceil
from urllib.request import getproxies_environment

_SCHEMES = ("http", "https")
_ALWAYS_DIRECT = ("localhost", "127.0.0.0/8", "::1", "169.254.0.0/16")
"""Chromium's own list, which `<-loopback>` takes away."""


def proxy_arguments(blocks_websockets: bool) -> list[str]:
    """No interception sees WebSockets. But Chromium sends them, and nothing else, to a SOCKS proxy that is listed
    beside the HTTP ones, and to block them that proxy's port is 0.
    """
    proxies = getproxies_environment()
    chosen = {scheme: proxies.get(scheme, proxies.get("all", "")).rstrip("/") for scheme in _SCHEMES}
    if not blocks_websockets and not any(chosen.values()):
        return []
    servers = [f"{scheme}={server or 'direct://'}" for scheme, server in chosen.items()]
    listed = (*_ALWAYS_DIRECT, *proxies.get("no", "").replace(",", " ").split())
    direct = [pattern for entry in listed for pattern in _patterns(entry)]
    if blocks_websockets:
        servers.append("socks=socks5://127.0.0.1:0")
        direct = ["<-loopback>", *(f"{scheme}://{pattern}" for scheme in _SCHEMES for pattern in direct)]
    return [f"--proxy-server={';'.join(servers)}", f"--proxy-bypass-list={';'.join(direct)}"]


def _patterns(entry: str) -> Iterator[str]:
    """An entry of `no_proxy` is an address, a range of IPv4 addresses, or a domain with all below it."""
    try:
        network = ipaddress.ip_network(entry.strip("[]"), strict=False)
    except ValueError:
        name = entry.lstrip("*.")
        yield from (name, f"*.{name}") if name else ("*",)
        return
    if network.version == 4:
        # Chromium's own rule for a range ignores its scheme, and would let WebSockets through.
        octets = ceil(network.prefixlen / 8)
        for part in network.subnets(new_prefix=8 * octets):
            yield ".".join((*str(part.network_address).split(".")[:octets], *"*" * (4 - octets)))
    elif network.num_addresses == 1:
        yield f"[{network.network_address}]"
