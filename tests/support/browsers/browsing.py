"""A static server on loopback, and Chromium at the size of a phone."""

import gzip
import os
import shutil
import threading
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from dev import CHROMIUM_NAMES, CHROMIUM_SHELL

PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
ZOOMED = {"viewport": {"width": 180, "height": 370}, "is_mobile": False}
"""The same phone with its text at 200%."""
PATIENCE = 60_000
LIGHT = ["--disable-gpu", "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"]
"""A test is over before optimising Python's WebAssembly could pay for itself."""
UNHURRIED = """{
    // A script taps faster than a finger, so each tap is dated a second after the one before.
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    const dates = new WeakMap();
    let ahead = 0;
    Object.defineProperty(MouseEvent.prototype, "timeStamp", {
        get() {
            if (!window.realTime && !dates.has(this)) ahead += 1000;
            if (!dates.has(this)) dates.set(this, real.call(this) + ahead);
            return dates.get(this);
        },
    });
}"""
"""Keeps the double-tap guard out of the way, until `window.realTime` is set."""
_gzipped = cache(gzip.compress)
expect.set_options(timeout=20_000)


class Server:
    """Serves `folder` under `path`.

    Requests whose path holds a word in `withheld` get 404, and those with one in `cut` get half.
    If it `compresses`, it sends files as a real host does.
    """

    def __init__(self, folder, path="/", port=0):
        self.folder, self.withheld, self.cut, self.requests = folder, [], [], []
        self.compresses = False
        server = self

        class Handler(SimpleHTTPRequestHandler):
            def __init__(self, *arguments):
                super().__init__(*arguments, directory=server.folder)

            def do_GET(self):
                server.requests.append(self.path)
                if not self.path.startswith(path) or any(w in self.path for w in server.withheld):
                    return self.send_error(404)
                file = Path(self.translate_path(self.path))
                is_cut = any(word in self.path for word in server.cut)
                if not is_cut and not (server.compresses and file.is_file()):
                    return super().do_GET()
                whole = file.read_bytes()
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(self.path.partition("?")[0]))
                self.send_header("Cache-Control", "max-age=600")
                if not is_cut:
                    self.send_header("Content-Encoding", "gzip")
                self.end_headers()
                return self.wfile.write(whole[: len(whole) // 2] if is_cut else _gzipped(whole))

            def translate_path(self, asked):
                return super().translate_path("/" + asked.removeprefix(path))

            def log_message(self, *arguments):
                pass

        class Quiet(ThreadingHTTPServer):
            request_queue_size = 128

            def handle_error(self, request, address):
                pass  # A page that closes drops its connections.

        self._http = Quiet(("127.0.0.1", port), Handler)
        self.port = self._http.server_port
        self.url = f"http://127.0.0.1:{self.port}{path}"
        threading.Thread(target=self._http.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._http.shutdown()
        self._http.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *details):
        self.stop()


def find_chromium(*preferred):
    installed = filter(None, map(shutil.which, (*preferred, *CHROMIUM_NAMES)))
    return os.environ.get("TABLESIDE_CHROMIUM") or next(installed, None)


def launch(playwright, *flags):
    """As players have it, for the benchmarks."""
    found = find_chromium()
    return playwright.chromium.launch(executable_path=found, args=["--disable-gpu", *flags])


def launch_light(playwright, *flags):
    found = find_chromium(CHROMIUM_SHELL)
    return playwright.chromium.launch(executable_path=found, args=[*LIGHT, *flags])


def ready(page):
    marked(page, "data-runtime=ready")


def marked(page, attribute):
    """Wait for `<html>` to gain an attribute, such as `data-offline=ready`."""
    page.wait_for_selector(f"html[{attribute}]", state="attached", timeout=PATIENCE)


def settled(page):
    """Wait until no tool has a tap under way, or a move that is not yet stored."""
    busy = ".ts-tool:is([aria-busy], [data-storing])"
    page.wait_for_function("(busy) => !document.querySelector(busy)", arg=busy, timeout=PATIENCE)


def tap(page, target):
    """Tap a locator, and wait for Python's answer."""
    target.tap()
    settled(page)


def roll(page):
    """Press the main button. Gives the result's locator."""
    tap(page, page.get_by_test_id("roll").first)
    return page.get_by_test_id("result").first


def visit(page, url):
    """Go to a page of the open site as a link would, which keeps Python running."""
    page.evaluate(
        """url => new Promise(async (shown) => {
            const { go } = await import("tableside/navigation");
            const old = document.getElementById("ts-page");
            const samePage = new URL(url).pathname === location.pathname && !new URL(url).search;
            go(url);
            const look = () => (samePage || !old.isConnected ? shown() : setTimeout(look, 10));
            look();
        })""",
        url,
    )
    settled(page)


def scrolls_sideways(page):
    # A phone's layout viewport grows to fit what overflows, so compare with the screen.
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def without_python(page):
    """From the next load on, the worker fails at once, unless `sessionStorage.python` is set."""
    page.add_init_script(
        """if (location.host && !sessionStorage.python) window.Worker = class {
            postMessage() { setTimeout(() => this.onerror({})); }
            terminate() {}
        }"""
    )
    return page


def whole_text(result):
    """A view's text with every fold open, as it prints. Closed folds hold nothing otherwise."""
    return result.evaluate(
        """(result) => {
            dispatchEvent(new Event("beforeprint"));
            const text = result.textContent;
            dispatchEvent(new Event("afterprint"));
            return text;
        }"""
    )


def copied_by(page, target):
    """Tap a locator, and give what it puts on the clipboard."""
    page.evaluate("navigator.clipboard.writeText('')")
    target.tap()
    # `wait_for_function` would take the promise itself for success.
    for _ in range(PATIENCE // 50):
        if text := page.evaluate("navigator.clipboard.readText()"):
            return text
        page.wait_for_timeout(50)
    raise AssertionError("Nothing was copied")
