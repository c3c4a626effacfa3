import socket
from types import SimpleNamespace

import psutil
import pytest

from scrounge.web.interfaces import Adapter, adapters, ranked

# The first of each is the one that a phone in the room can reach.
LAPTOPS = {
    "Linux with a VPN and containers": [
        Adapter("wlp3s0", "10.0.0.14"),
        Adapter("lo", "127.0.0.1"),
        Adapter("docker0", "172.17.0.1"),
        Adapter("br-3fa2", "192.168.16.1"),
        Adapter("virbr0", "192.168.122.1"),
        Adapter("office", "192.168.0.2", tunnel=True),
        Adapter("tailscale0", "100.101.7.3"),
    ],
    "Linux on a cable": [Adapter("enp0s31f6", "172.20.4.9"), Adapter("tap0", "192.168.255.6")],
    "Linux as a hotspot": [Adapter("wlan1", "10.42.0.1"), Adapter("eth0", "192.168.1.5")],
    "Windows with WSL": [
        Adapter("Wi-Fi", "10.0.0.14"),
        Adapter("Ethernet", "169.254.3.7"),
        Adapter("vEthernet (WSL (Hyper-V firewall))", "192.168.80.1"),
        Adapter("VMware Network Adapter VMnet8", "192.168.44.1"),
        Adapter("NordLynx", "10.5.0.2"),
    ],
    "Windows, where everything is called Ethernet": [
        Adapter("Ethernet 4", "10.0.0.14", "3C-52-82-11-22-33"),
        Adapter("Ethernet", "192.168.56.1", "0A-00-27-00-00-0B"),
        Adapter("Ethernet 2", "192.168.200.7", "00-05-9A-3C-7A-00"),
        Adapter("Ethernet 3", "192.168.255.6", "00-FF-4B-11-22-33"),
    ],
    "Windows in German": [Adapter("WLAN", "192.168.178.20"), Adapter("Ethernet", "192.168.0.3")],
    "Windows in Chinese": [Adapter("以太网", "10.0.0.14"), Adapter("CloudflareWARP", "172.16.0.2")],
    "Windows as a hotspot": [Adapter("Local Area Connection* 2", "192.168.137.1"), Adapter("Wi-Fi", "192.168.1.5")],
    "macOS on an iPhone's hotspot": [
        Adapter("en0", "172.20.10.2"),
        Adapter("utun4", "192.168.3.2"),
        Adapter("bridge100", "192.168.64.1"),
        Adapter("en5", "169.254.80.1"),
    ],
    "macOS sharing its connection": [Adapter("bridge100", "192.168.2.1"), Adapter("en7", "192.168.1.5")],
}


@pytest.mark.parametrize("laptop", LAPTOPS)
def test_the_address_in_the_room_comes_first(laptop):
    found = LAPTOPS[laptop]
    for order in (found, found[::-1]):
        best = ranked(order)[0]
        assert (best.address, best.in_the_room) == (found[0].address, True)


def test_an_address_that_no_phone_could_reach_is_not_offered():
    assert ranked([Adapter("lo0", "127.0.0.1"), Adapter("Wi-Fi", "169.254.1.2"), Adapter("en0", "192.0.0.2")]) == []


def test_only_connected_adapters_and_their_ipv4_addresses_are_read(monkeypatch):
    def address(family, text, netmask="255.255.255.0"):
        return SimpleNamespace(family=family, address=text, netmask=netmask)

    own = {
        "Wi-Fi": [address(psutil.AF_LINK, "AA"), address(socket.AF_INET, "10.0.0.2"), address(socket.AF_INET6, "::2")],
        "Ethernet": [address(socket.AF_INET, "10.1.0.2")],
        "office": [address(socket.AF_INET, "10.2.0.2")],
        "Work": [address(socket.AF_INET, "10.3.0.2", "255.255.255.255")],
    }
    states = {name: SimpleNamespace(isup=name != "Ethernet", flags="pointopoint" * (name == "office")) for name in own}
    assert "127.0.0.1" in [each.address for each in adapters()]
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: own)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert adapters() == [
        Adapter("Wi-Fi", "10.0.0.2", "AA"),
        Adapter("office", "10.2.0.2", tunnel=True),
        Adapter("Work", "10.3.0.2", tunnel=True),
    ]
