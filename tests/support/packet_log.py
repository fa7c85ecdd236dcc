"""Prints where each IP packet that leaves this namespace is going, as "tcp 198.51.100.1 443"."""

import socket

EVERY_PROTOCOL = 3
IPV4 = 0x0800
NAMES = {socket.IPPROTO_TCP: "tcp", socket.IPPROTO_UDP: "udp"}

if __name__ == "__main__":
    with socket.socket(socket.AF_PACKET, socket.SOCK_DGRAM, socket.htons(EVERY_PROTOCOL)) as wire:
        print("ready", flush=True)
        while True:
            packet, (interface, protocol, direction, *_) = wire.recvfrom(100)
            # The device's cable has no IPv6.
            if interface != "lo" and protocol == IPV4 and direction == socket.PACKET_OUTGOING:
                port_at = (packet[0] & 15) * 4 + 2
                port = int.from_bytes(packet[port_at : port_at + 2]) if packet[9] in NAMES else 0
                print(NAMES.get(packet[9], packet[9]), socket.inet_ntoa(packet[16:20]), port, flush=True)
