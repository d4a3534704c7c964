"""Drives the labelling page as a person would. The labels that it makes are synthetic."""

import json

from deepeval_kit.pages.label import render_label_page

_IS_IN_VIEW = """mark => {
    const box = mark.getClientRects()[0];
    return box !== undefined && mark.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}"""


class Rater:
    def __init__(self, context, folder):
        self.context, self.folder, self.faults = context, folder, []
        self.path = folder / "labels.html"
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", lambda message: self.faults.append(message.text))
        self.page.on("request", lambda request: request.url == self.path.as_uri() or self.faults.append(request.url))

    def open(self, sheet=None):
        if sheet:
            self.path.write_text(render_label_page(sheet), encoding="utf-8")
        self.page.goto(self.path.as_uri())

    def press(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def type(self, text):
        self.page.keyboard.type(text)

    def sees(self, selector):
        return self.page.inner_text(selector)

    def highlighted(self, selector):
        """The text of these marks, the first of which must be on the screen."""
        marks = self.page.locator(selector)
        assert marks.first.evaluate(_IS_IN_VIEW)
        return "".join(marks.all_text_contents())

    def download(self):
        with self.page.expect_download() as started:
            self.press("d")
        path = self.folder / started.value.suggested_filename
        started.value.save_as(path)
        return path

    def labels(self):
        return json.loads(self.download().read_text(encoding="utf-8"))

    def answers(self):
        return {(answer["unit"], answer["ask"]): answer["value"] for answer in self.labels()["answers"]}

    def load(self, path):
        """Returns what the page says about the file."""
        before = self.sees("#status")
        self.page.set_input_files("#file", path)
        self.page.locator("#status", has_not_text=before or None, has_text="oaded").wait_for()
        return self.sees("#status")
