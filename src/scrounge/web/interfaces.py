"""This computer's addresses, and which of them a phone in the room is likeliest to reach.

The default route is no guide: a VPN takes it, and an offline hotspot has none.
"""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import Literal, NamedTuple, get_args

Kind = Literal["hotspot", "Wi-Fi", "Wi-Fi or Ethernet", "Ethernet", "network", "VPN", "virtual network"]
"""The best comes first. A hotspot is one that this computer makes, which it does only for other devices' sake."""

# By the names of Linux and macOS, and then by words in those of Windows, which translates some.
_NAMES: dict[Kind, str] = {
    "VPN": r"^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham|gpd|cscotun)|vpn|wireguard|wintun|tailscale|zerotier|hamachi"
    r"|nordlynx|mullvad|proton|surfshark|warp|anyconnect|globalprotect|forti|zscaler",
    "virtual network": r"^(br-|bridge\d|veth|virbr|lx[cd]br|incusbr|cni|flannel|vmnet|vnic|vboxnet|awdl|llw)"
    r"|docker|podman|waydroid|virtual|vmware|bluetooth|loopback",
    "Wi-Fi": r"^wl|wi.?fi|wlan|wireless",
    "Wi-Fi or Ethernet": r"^en\d+$",
    "Ethernet": r"^(en|eth)",
}
# Windows calls most of these "Ethernet 2", so only the start of the hardware address gives them away.
_MAKERS: dict[Kind, tuple[str, ...]] = {
    "VPN": ("00:ff:", "00:05:9a:3c", "02:50:41", "00:09:0f"),  # OpenVPN's TAP, Cisco, GlobalProtect, Fortinet
    "virtual network": ("0a:00:27", "00:50:56:c0"),  # The host's side of VirtualBox and VMware
}
# What Windows, macOS and NetworkManager call their own hotspots, and the address that each gives itself.
_HOTSPOTS = {"192.168.137.1": r"\*", "192.168.2.1": r"^bridge", "10.42.0.1": r"^wl"}
# Loopback, what an adapter gives itself when no router answers, and the stand-in on a network of IPv6 alone.
_UNREACHABLE = [IPv4Network(each) for each in ("0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "192.0.0.0/29")]


class Adapter(NamedTuple):
    """One address, as the system tells of it."""

    name: str
    address: str
    hardware: str = ""
    tunnel: bool = False


class Interface(NamedTuple):
    name: str
    address: str
    kind: Kind

    @property
    def in_the_room(self) -> bool:
        return self.kind not in ("VPN", "virtual network")


def adapters() -> list[Adapter]:
    """Those that are connected."""
    import psutil

    addresses = psutil.net_if_addrs()
    try:
        states = psutil.net_if_stats()
    except OSError:
        states = {}  # One odd driver fails the call for all of them.
    found = []
    for name, own in addresses.items():
        state = states.get(name)
        if state and not state.isup:
            continue
        hardware = next((each.address for each in own if each.family == psutil.AF_LINK), "")
        tunnel = bool(state and "pointopoint" in state.flags)
        found += [
            Adapter(name, each.address, hardware, tunnel or each.netmask == "255.255.255.255")
            for each in own
            if each.family == socket.AF_INET
        ]
    return found


def ranked(found: Iterable[Adapter]) -> list[Interface]:
    """Among equals, an address such as home routers give comes first."""
    usable = (each for each in found if not any(IPv4Address(each.address) in bad for bad in _UNREACHABLE))
    return sorted(
        (Interface(each.name, each.address, _kind(each)) for each in usable),
        key=lambda it: (get_args(Kind).index(it.kind), not it.address.startswith("192.168."), it.name),
    )


def _kind(adapter: Adapter) -> Kind:
    name, hardware = adapter.name.lower(), adapter.hardware.lower().replace("-", ":")
    if adapter.address in _HOTSPOTS and re.search(_HOTSPOTS[adapter.address], name):
        return "hotspot"
    if adapter.tunnel:
        return "VPN"
    by_maker = (kind for kind, starts in _MAKERS.items() if hardware.startswith(starts))
    by_name = (kind for kind, pattern in _NAMES.items() if re.search(pattern, name))
    return next(by_maker, None) or next(by_name, None) or "network"
