"""The Texas atlas: its size, and the times to write, open and recolor it. Chromium and its driver must be on the PATH."""
import os
import shutil

from selenium import webdriver

from harness import WORK, data_folder, java, texas_job

page = WORK / "atlas.html"
seconds = java("AtlasFile", *texas_job(data_folder()), page)["write"]
print(f"{page.stat().st_size / 1e6:.1f} MB, written in {seconds:.1f} s")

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
    browser.get(page.as_uri())
    print(f"usable after {browser.execute_async_script(OPEN):.0f} ms")
    for name, action in ACTIONS.items():
        times, views = zip(*(browser.execute_async_script(TIMED % action, step) for step in range(10)))
        assert len(set(views)) > 2, f"{name} did not change the view"
        print(f"{name}: median {sorted(times)[5]:.0f} ms, slowest {max(times):.0f} ms")
