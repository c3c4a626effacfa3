"""A room of devices, as network namespaces. Its bridge is in one too, so this machine's own network is untouched."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_BRIDGE = "room"
# Room for a handshake or an acknowledgement, and for no answer.
_BARE_PACKET = 100


class Room:
    def __init__(self, leaving: ExitStack) -> None:
        self._leaving = leaving
        self._add(_BRIDGE)
        self.ip(_BRIDGE, "link add name air up type bridge")

    def inside(self, device: str) -> list[str]:
        """What to put before a command."""
        return ["ip", "netns", "exec", _namespace(device)]

    def ip(self, device: str, words: str) -> str:
        return subprocess.check_output(["ip", "-n", _namespace(device), *words.split()], text=True)

    def enter(self, device: str, address: str) -> None:
        """A device with Wi-Fi, and no default route."""
        self._add(device)
        self.ip(device, "link set lo up")
        self._wire(device, "wlan0", device, address)
        self.bring_back(device)

    def start_vpn(self, device: str, address: str) -> None:
        """An interface that leads nowhere in the room, and takes the default route."""
        self._wire(device, "tun0", "far", address)
        self.ip(device, "route add default dev tun0")

    def renumber(self, device: str, address: str) -> None:
        self.ip(device, "address flush dev wlan0")
        self.ip(device, f"address add {address} dev wlan0")

    def cut_off(self, device: str) -> None:
        """As when it is out of range: packets vanish, and neither end is told."""
        self.ip(_BRIDGE, f"link set {device} nomaster")

    def deafen(self, device: str) -> None:
        """What it sends arrives, and no answer does."""
        self._queue(device, f"bfifo limit {_BARE_PACKET}")

    def bring_back(self, device: str) -> None:
        self._queue(device, "pfifo limit 1000")
        self.ip(_BRIDGE, f"link set {device} master air")

    def _queue(self, device: str, kind: str) -> None:
        words = f"tc -n {_namespace(_BRIDGE)} qdisc replace dev {device} root {kind}"
        subprocess.run(words.split(), check=True)

    def _wire(self, device: str, interface: str, far_end: str, address: str) -> None:
        self.ip(_BRIDGE, f"link add name {far_end} up type veth peer name {interface} netns {_namespace(device)}")
        # An IPv6 address would come a moment late, and a browser drops its connections at any change of address.
        self.ip(device, f"link set {interface} addrgenmode none")
        self.ip(device, f"address add {address} dev {interface}")
        self.ip(device, f"link set {interface} up")

    def _add(self, device: str) -> None:
        subprocess.run(["ip", "netns", "add", _namespace(device)], check=True)
        self._leaving.callback(subprocess.run, ["ip", "netns", "delete", _namespace(device)], check=True)


def _namespace(device: str) -> str:
    return f"scrounge-{os.getpid()}-{device}"


@contextmanager
def room() -> Iterator[Room]:
    with ExitStack() as leaving:
        yield Room(leaving)
