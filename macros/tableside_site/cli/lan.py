"""`serve --lan`: this machine's address on the home network, in words and as a QR code."""

import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import segno

EVERY_NETWORK = "0.0.0.0"


def own_address() -> str | None:
    """The address that phones on the same network can reach."""
    found = []
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # This sends nothing. It only asks which of our addresses would be used.
        probe.connect(("192.0.2.1", 9))
        found.append(probe.getsockname()[0])
    if not found:
        with suppress(OSError):
            found += socket.gethostbyname_ex(socket.gethostname())[2]
    return next((a for a in found if not a.startswith("127.") and a != EVERY_NETWORK), None)


@contextmanager
def inviting(port: int) -> Iterator[None]:
    """Show the invitation once the server is up, in place of an address that no phone can use."""

    def instead(record: logging.LogRecord) -> bool:
        serving = "Serving on " in record.getMessage()
        if serving:
            _invite(port)
        return not serving

    log = logging.getLogger("mkdocs.livereload")
    log.addFilter(instead)
    try:
        yield
    finally:
        log.removeFilter(instead)


def _invite(port: int) -> None:
    print(f"On this computer: http://127.0.0.1:{port}/")
    if address := own_address():
        url = f"http://{address}:{port}/"
        segno.make_qr(url).terminal(border=2)
        print(f"On a phone on the same network: {url}", flush=True)
    else:
        print("No network was found. Join the phone's Wi-Fi, then start again.", flush=True)
