"""The site in Firefox. Playwright only drives a build of its own, so this uses Selenium."""

import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.site import PATIENCE, served
from tests.browser.site_course import BANK_SOLUTION
from tests.support import ROOT


class Student:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        waiting = WebDriverWait(self.driver, PATIENCE / 1000, poll_frequency=0.05)
        return waiting.until(lambda driver: driver.find_element("css selector", selector))

    def paste(self, code):
        self.find(".cm-content").send_keys(Keys.CONTROL, "a")
        self.driver.execute_script("document.execCommand('insertText', false, arguments[0])", code)

    def check(self, code):
        self.paste(code)
        self.find("#check").click()
        self.find("#work:is([data-state=ready], [data-state=failed])")
        return self.find("#status").text

    def screen(self, state):
        self.find(f"#work[data-console={state}]")
        return self.find("#screen").text


@contextmanager
def firefox(*, can_suspend=True):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "these tests need Firefox on the PATH"
    assert shutil.which("geckodriver"), "these tests need geckodriver on the PATH"
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    for argument in ("-headless", "--width=1300", "--height=1000"):
        options.add_argument(argument)
    options.set_preference("javascript.options.wasm_js_promise_integration", can_suspend)
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield Student(driver)


def test_checking_stepping_and_a_second_tab(address):
    with firefox() as student:
        driver = student.driver
        driver.get(address + "opgaven/scrabble/")
        assert student.check((ROOT / "docs/examples/mijn.py").read_text("utf-8")).startswith("6/10")
        student.find(".step-through").click()
        student.find("#steps button:focus").send_keys(Keys.RIGHT * 3)
        assert student.find(".cm-step").text.strip() == "zak[letter] -= 1"
        assert len(driver.find_elements("css selector", "#memory path")) == 2

        driver.get(address + "opgaven/bank/")
        driver.switch_to.new_window("tab")
        driver.get(address + "opgaven/bank/")
        assert student.check(BANK_SOLUTION) == "6/6: juist"
        student.find(".cm-content").send_keys(typed := "# " + "typed quickly " * 8)
        for tab in driver.window_handles:
            driver.switch_to.window(tab)
            assert student.find(".cm-line:last-child").get_property("textContent") == typed


@pytest.mark.parametrize("can_suspend", [True, False])
def test_live_input_and_stop_also_offline(site_course, can_suspend):
    """Without JSPI, as in older browsers, the service worker does the waiting."""
    with firefox(can_suspend=can_suspend) as student:
        with served(site_course.folder / "www/a/b") as root:
            student.driver.get(root + "opgaven/twice/index.en.html")
            has_jspi = student.driver.execute_script("return 'Suspending' in WebAssembly")
            assert can_suspend or not has_jspi
            student.paste("print('Hi', input('Name? '))\nwhile True: pass")
            student.find("#run").click()
            assert student.screen("asking").strip() == "Name?"
            student.find("#command").send_keys("Zoë", Keys.ENTER)
            student.find("#screen .typed + .output")
            student.find("#stop").click()
            assert student.screen("idle").splitlines() == ["Name? Zoë", "Hi Zoë", "Stopped."]
            student.driver.set_script_timeout(PATIENCE / 1000)
            student.driver.execute_async_script(
                "navigator.serviceWorker.ready.then(() => arguments[0]())"
            )
        student.driver.get(root + "opgaven/twice/index.en.html")  # `refresh` would skip the copy
        assert student.check("f = lambda n: 2 * n") == "2/2: correct"
        student.find("#command").send_keys("f(input())", Keys.ENTER)
        student.screen("asking")
        student.find("#command").send_keys("ab", Keys.ENTER)
        assert student.screen("idle").endswith("'abab'")
