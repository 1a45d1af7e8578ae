"""What the tests in a browser share. A test fails if its pages log an error or ask another host for anything."""

import csv
import functools
import http.server
import io
import threading
import unittest

from browser import DESKTOP, Chromium
from winter_cup import WinterCupTest


@functools.cache
def shared_browser(kind):
    """Starting one is slow, so a module's tests share it."""
    if not kind.program:
        raise unittest.SkipTest(f"needs {kind.__name__}")
    browser = kind()
    unittest.addModuleCleanup(browser.close)
    return browser


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def do_GET(self):
        # Browsers ask for this by themselves, and log a refusal.
        if self.path != "/favicon.ico":
            return super().do_GET()
        self.send_response(204)
        self.end_headers()


class PageTest(WinterCupTest):
    """A subclass that sets `browser_kind = Firefox` runs the same tests there."""

    browser_kind = Chromium

    def setUp(self):
        super().setUp()
        self.browser = shared_browser(self.browser_kind)
        self.browser.navigate("about:blank")
        self.browser.errors.clear()
        self.browser.requests.clear()
        self.root = self.folder.as_uri()

    def tearDown(self):
        self.assertEqual(self.browser.errors, [])
        self.assertEqual([url for url in self.browser.requests if not url.startswith((self.root, "data:"))], [])

    def open(self, page, size=DESKTOP):
        self.browser.open(f"{self.root}/{page}", size)
        self.browser.wait_for("document.querySelector('.turn')?.textContent !== ''")
        self.assertEqual(self.browser.value("[innerWidth, document.documentElement.scrollWidth <= innerWidth]"),
                         [size[0], True], page)

    def serve(self):
        """From now on, pages come from a loopback server."""
        handler = functools.partial(QuietHandler, directory=self.folder)
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.assertEqual([url for url in self.browser.requests if not url.startswith((self.root, "data:"))], [])
        self.browser.requests.clear()
        self.root = f"http://127.0.0.1:{server.server_port}"

    def expect_moment(self, round_number, turn):
        self.browser.wait_for(f"document.querySelector('.moment').hash === '#round={round_number}&turn={turn}'")

    def rows(self, *args):
        return list(csv.DictReader(io.StringIO(self.tankyard(*args).stdout)))
