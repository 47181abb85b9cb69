package org.areaembed.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** An atlas in a browser that the tests of a class share. Each test fails on a console error, a network request or injected markup. */
final class Page implements AfterEachCallback, AfterAllCallback {
    private static final Pattern REMOTE = Pattern.compile("\"url\":\"(https?|wss?):");

    ChromeDriver browser;

    void open(Path atlas, String address) {
        if (browser == null) {
            browser = Browser.open();
        }
        resize(1366, 768);
        browser.get("about:blank");
        browser.get(atlas.toUri() + address);
        awaitReady();
    }

    void awaitReady() {
        browser.executeAsyncScript(
                "const done = arguments[0]; (function wait() { document.body.dataset.ready ? done() : setTimeout(wait, 10); })();");
    }

    /** A narrow screen is a phone's. */
    void resize(int width, int height) {
        boolean isPhone = width < 500;
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", isPhone));
        browser.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", isPhone));
    }

    WebElement element(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    String text(String selector) {
        return element(selector).getText();
    }

    List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .filter(WebElement::isDisplayed)
                .map(WebElement::getText)
                .toList();
    }

    void click(String selector) {
        element(selector).click();
    }

    void follow(String link) {
        browser.findElement(By.linkText(link)).click();
    }

    void search(String box, String text) {
        element(box).clear();
        element(box).sendKeys(text + Keys.ENTER);
    }

    void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    Object run(String script, Object... arguments) {
        return browser.executeScript(script, arguments);
    }

    /** Lets a resize or a gesture come to rest. */
    void settle() {
        browser.executeAsyncScript(
                "requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(arguments[0], 150)));");
    }

    /** A hash of what the map shows. */
    int picture() {
        settle();
        return run("return document.getElementById('canvas').toDataURL()").hashCode();
    }

    String address() {
        settle();
        return (String) run("return location.hash");
    }

    /** Whether all of an element is on the screen, with nothing over its middle. */
    boolean isInSight(String selector) {
        return (Boolean) run("""
                const element = document.querySelector(arguments[0]), box = element.getBoundingClientRect();
                return box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight + 1 && box.right <= innerWidth + 1
                  && element.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));
                """, selector);
    }

    /** Clicks a button, and waits for the one file that it puts into a new folder. */
    Path download(String selector, Path parent) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(parent, "download");
        browser.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        click(selector);
        for (Instant end = Instant.now().plus(Duration.ofSeconds(30));
                Instant.now().isBefore(end);
                Thread.sleep(50)) {
            try (Stream<Path> files = Files.list(folder)) {
                Optional<Path> whole = files.filter(file -> file.toString().matches(".*\\.(csv|png)"))
                        .findAny();
                if (whole.isPresent() && Files.size(whole.get()) > 0) {
                    return whole.get();
                }
            }
        }
        throw new AssertionError("Nothing was downloaded");
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (browser == null) {
            return;
        }
        assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
        assertThat(browser.manage().logs().get("performance").getAll().stream()
                        .map(LogEntry::getMessage)
                        .filter(message -> message.contains("Network.requestWillBeSent\"")))
                .isNotEmpty()
                .noneMatch(REMOTE.asPredicate());
        assertThat(browser.findElements(By.cssSelector("img, b"))).isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        if (browser != null) {
            browser.quit();
            browser = null;
        }
    }
}
