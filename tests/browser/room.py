"""A served game, and real Chromium for each seat at it."""
import json
import os
import pathlib
import shutil
import subprocess
import tempfile
import time
import unittest

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

EXAMPLES = pathlib.Path(__file__).resolve().parents[2] / "share" / "examples"
PHONE, TABLET = (390, 760), (1080, 780)

# Whatever is wrong with the controls that can be seen, and with the width of the page.
FAULTS = """
const scope = document.querySelector("dialog[open]") || document.body, faults = [];
for (const each of scope.querySelectorAll("button, input, select, textarea, [role=button]")) {
    const { width, height } = each.getBoundingClientRect();
    const name = each.getAttribute("aria-label") || (each.closest("label") || each).textContent.trim();
    if (width && !name) faults.push("no name: " + each.outerHTML);
    if (width && Math.min(width, height) < (each instanceof SVGElement ? 34 : 44)) faults.push("small: " + name);
    if (each.tabIndex < 0) faults.push("no keyboard: " + name);
}
for (const box of [document.documentElement, document.querySelector("main"), scope])
    if (box.scrollWidth > box.clientWidth) faults.push("too wide: " + box.tagName);
return faults;
"""


def until(condition, what):
    """Waits for a condition, which may look at a page that is being drawn again."""
    for _ in range(600):
        try:
            result = condition()
            if result:
                return result
        except WebDriverException:
            pass
        time.sleep(0.05)
    raise AssertionError(f"gave up waiting for {what}")


class Device:
    def __init__(self, test, url, size):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["--headless=new", "--no-sandbox", "--disable-dev-shm-usage", "--force-prefers-reduced-motion",
                     "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]:
            options.add_argument(flag)
        options.add_experimental_option(
            "mobileEmulation", {"deviceMetrics": {"width": size[0], "height": size[1], "pixelRatio": 2}})
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        test.addCleanup(self.browser.quit)
        self.test, self.kind, self.taps = test, "phone" if size == PHONE else "tablet", 0
        self.browser.get(url)
        self.sees("More")

    def script(self, code, *arguments):
        return self.browser.execute_script(code, *arguments)

    def text(self):
        return self.script('return (document.querySelector("dialog[open]") || document.body).innerText')

    def sees(self, words):
        until(lambda: words in self.text(), f'"{words}" on the {self.kind}')

    def find(self, name):
        """The first control in reach whose name begins so, or None."""
        return self.script("""
            const scope = document.querySelector("dialog[open]") || document.body;
            return [...scope.querySelectorAll("button, [role=button]")].find((each) =>
                (each.getAttribute("aria-label") || each.textContent).startsWith(arguments[0]));""", name)

    def settle(self):
        until(lambda: not self.script('return document.body.hasAttribute("aria-busy")'), "an answer")

    def tap(self, *names):
        for name in names:
            until(lambda: self.tap_on(self.find(name)), f'a button "{name}" on the {self.kind}')

    def tap_on(self, control):
        return control and self.tap_at(*self.script("""
            arguments[0].scrollIntoView({ block: "center", inline: "center" });
            const box = (arguments[0].querySelector(".base") || arguments[0]).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];""", control))

    def tap_at(self, x, y):
        for kind in ["mousePressed", "mouseReleased"]:
            self.browser.execute_cdp_cmd(
                "Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1})
        self.taps += 1
        self.settle()
        return True

    def tap_in_drawing(self, x, y):
        self.tap_at(*self.script("""
            const { x, y } = new DOMPoint(...arguments).matrixTransform(document.querySelector("svg").getScreenCTM());
            return [x, y];""", x, y))

    def type(self, label, text):
        self.browser.find_element(By.XPATH, f'//label[starts-with(., "{label}")]/*').send_keys(text)

    def check(self, name):
        """Holds the screen to the rules for every screen, and keeps a picture of it."""
        self.test.assertEqual(self.script(FAULTS), [], name)
        # A line that is refused is logged as a resource that failed to load.
        logged = [entry["message"] for entry in self.browser.get_log("browser") if entry["source"] != "network"]
        self.test.assertEqual(logged, [], name)
        folder = pathlib.Path(os.environ.get("WG_SCREENSHOTS", self.test.folder))
        folder.mkdir(exist_ok=True)
        time.sleep(0.2)
        self.browser.save_screenshot(str(folder / f"{name}-{self.kind}.png"))


class Room(unittest.TestCase):
    def setUp(self):
        self.folder = tempfile.mkdtemp()
        self.addCleanup(shutil.rmtree, self.folder)

    def run_tool(self, *words):
        return subprocess.run(list(map(str, words)), cwd=self.folder, check=True, capture_output=True, text=True).stdout

    def records(self):
        return [json.loads(line) for line in pathlib.Path(self.folder, "game.jsonl").read_text().splitlines()]

    def unit(self, name):
        return next(each for each in self.records() if each["type"] != "event" and each.get("id") == name)

    def screen(self, seat):
        return json.loads(self.run_tool("wg-play", "game.jsonl", "--seat", seat, "--screen"))

    def serve(self, seat_count, port=0):
        self.server = subprocess.Popen(["wg-serve", "game.jsonl", "--port", str(port)], cwd=self.folder,
                                       stdout=subprocess.PIPE, text=True)
        self.addCleanup(self.stop)
        seats = [json.loads(self.server.stdout.readline()) for _ in range(seat_count)]
        self.urls = {seat["seat"]: seat["url"] for seat in seats}

    def stop(self):
        self.server.kill()
        self.server.wait()
        self.server.stdout.close()

    def sit(self, seat, size=PHONE):
        return Device(self, self.urls[seat], size)
