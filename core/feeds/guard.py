"""Keeps what a public feed says from steering requests into the user's own network."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

_NAT64 = ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ip_network("2000::/3")
_LOCAL_NAMES = (".localhost", ".local", ".internal", ".lan", ".home.arpa")


@dataclass(frozen=True)
class Destination:
    """A host as it was resolved. Requests go to these addresses, so a second answer from DNS can't change it."""

    addresses: tuple[str, ...]
    private: bool


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        inner = IPv4Address(int(ip) & 0xFFFFFFFF) if ip in _NAT64 else ip.ipv4_mapped or ip.sixtofour
        return is_public(str(inner)) if inner else ip in _GLOBAL_UNICAST and ip.is_global
    return ip.is_global and not ip.is_multicast


def look_up(host: str, through_proxy: bool) -> Destination:
    """A host with addresses of both kinds is public, and only its public ones are used."""
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except socket.gaierror:
        if not through_proxy:
            raise
        # Some networks leave all names to the proxy, and then the name is all there is to go by.
        name = host.rstrip(".")
        return Destination((), private="." not in name or name.endswith(_LOCAL_NAMES))
    addresses = tuple(dict.fromkeys(str(place[0]) for *_, place in found))
    public = tuple(filter(is_public, addresses))
    return Destination(public or addresses, private=not public)
