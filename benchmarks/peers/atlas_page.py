"""The times to open an atlas and to change its view. Chromium and its driver must be on the PATH."""
import os
import shutil

from selenium import webdriver

from job import FOLDER, report

options = webdriver.ChromeOptions()
options.binary_location = shutil.which("chromium")
for flag in ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
             "--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND", "--window-size=1440,1000"]:
    options.add_argument(flag)
if hasattr(os, "geteuid") and os.geteuid() == 0:
    options.add_argument("--no-sandbox")

# Each time runs until the browser has drawn the next frame.
OPEN = """const done = arguments[0];
(function wait() {
  if (document.body.dataset.ready) requestAnimationFrame(() => setTimeout(() => done(performance.now())));
  else setTimeout(wait, 5);
})();"""
TIMED = """const [step, done] = arguments, $ = id => document.getElementById(id), start = performance.now();
%s;
requestAnimationFrame(() => setTimeout(() => done([performance.now() - start, location.hash])));"""
ACTIONS = {
    "click an area": "$('map').dispatchEvent(new MouseEvent('click', {clientX: 950 + 15 * step, clientY: 480, bubbles: true}))",
    "open a variable": "app.go({page: 'variable', name: app.data.variables[step % app.data.variables.length].key})",
    "switch its map": "$('maps').children[step % $('maps').children.length].click()",
    "map a word": "$('word').value = 'bdfgklmnpr'[step] + 'a'; $('word-form').requestSubmit()",
    "find an area": "$('place').value = app.data.ids[500 * step]; $('place-form').requestSubmit()",
}

with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as browser:
    browser.get((FOLDER / "atlas.html").resolve().as_uri())
    report("page: usable in Chromium, ms", round(browser.execute_async_script(OPEN)))
    medians = []
    for name, action in ACTIONS.items():
        times, views = zip(*(browser.execute_async_script(TIMED % action, step) for step in range(10)))
        assert len(set(views)) > 2, f"{name} did not change the view"
        medians.append(sorted(times)[5])
    report("page: slowest kind of action, ms", round(max(medians)))
