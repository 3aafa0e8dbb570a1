"""The real app in a process of its own, and a marker who uses its forms without a browser."""

import html
import json
import re
import subprocess
from html.parser import HTMLParser
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from tests.support import wait_for


class App:
    def __init__(self, course, *arguments, port=0):
        command = ("review", "--no-open", "--port", str(port), "--by", "Teacher", *arguments)
        self._course, self._arguments = course, arguments
        self.process = course.start(*command, stdout=subprocess.PIPE, text=True, encoding="utf-8")
        self.said = ""
        while "Ctrl-C" not in self.said:
            line = self.process.stdout.readline()
            assert line, self.said
            self.said += line
        self.links = re.findall(r"https?://\S+", self.said)
        self.origin = self.links[0].partition("/?")[0]

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self, *more):
        self.stop()
        self.__init__(self._course, *self._arguments, *more, port=self.origin.rpartition(":")[2])


class Marker:
    def __init__(self, app, number=0):
        self.origin, self.cookies = app.origin, CookieJar()
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))
        self.home = self.open(app.links[number]).url

    def send(self, url, data=None, **headers):
        try:
            return self._opener.open(Request(url, data, headers), timeout=100)
        except HTTPError as error:
            return error

    def open(self, path=""):
        url = urljoin(getattr(self, "home", ""), path)
        return wait_for(lambda: "data-waiting" not in (page := Page(self, url)).html and page)

    def student(self, name, query=""):
        return self.open(self.open().link(name) + query)


class Page(HTMLParser):
    def __init__(self, marker, url):
        super().__init__()
        self.marker, self.forms, self._form = marker, {}, None
        with marker.send(url) as response:
            self.url, self.status, self.headers = response.url, response.status, response.headers
            self.html = response.read().decode(errors="replace")
        self.feed(self.html)

    def handle_starttag(self, tag, pairs):
        given = dict(pairs)
        if tag == "form":
            self._form = self.forms[given.get("id")] = {"action": given.get("action"), "fields": {}}
        elif "name" not in given or not self._form:
            return
        elif tag == "input" and (
            given.get("type") not in ("radio", "checkbox") or "checked" in given
        ):
            self._form["fields"][given["name"]] = given.get("value", "")
        elif tag == "button":
            self._form.setdefault("button", {given["name"]: given["value"]})

    @property
    def text(self):
        main = re.sub(r"</?(code|span|b)\b[^>]*>", "", self.html.partition("<main")[2])
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", f"<{main}")).split())

    @property
    def links(self):
        """Each with its text."""
        found = re.findall(r'<a [^>]*href="([^"]+)"[^>]*>(.*?)</a>', self.html, re.DOTALL)
        return [(html.unescape(re.sub("<.*?>", "", t)), html.unescape(url)) for url, t in found]

    def link(self, text):
        return urljoin(self.url, next(url for shown, url in self.links if text in shown))

    def follow(self, text):
        return self.marker.open(self.link(text))

    def form_ids(self, pattern):
        return [id for id in self.forms if id and re.fullmatch(pattern, id)]

    def post(self, pattern, **typed):
        """Without anything typed, it presses the form's first named button."""
        form = self.forms[self.form_ids(pattern)[0]]
        data = urlencode(form["fields"] | (typed or form.get("button", {}))).encode()
        headers = {"Origin": self.marker.origin, "Accept": "application/json"}
        with self.marker.send(urljoin(self.url, form["action"]), data, **headers) as response:
            text = response.read().decode()
            is_json = "json" in response.headers["Content-Type"]
            return response.status, json.loads(text)["message"] if is_json else text

    def save(self, pattern, **typed):
        """Gives the page as it is afterwards."""
        status, message = self.post(pattern, **typed)
        assert status == 200, message
        return self.marker.open(self.url)

    @property
    def score(self):
        return re.search(r'id="total"><b>(.*?)</b>', self.html)[1]
