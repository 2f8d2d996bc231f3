"""Qt 5's browser, which is Chromium 87. Each line of input is an address, a picture to save, or script to run."""
import json
import sys

from PyQt5.QtCore import QSocketNotifier, QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineView
from PyQt5.QtWidgets import QApplication

app = QApplication(["television"])
faults = []


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, message, line, source):
        if level == QWebEnginePage.ErrorMessageLevel:
            faults.append(message)


def reply(value=None):
    print(json.dumps({"value": value, "faults": faults}), flush=True)


def obey():
    line = sys.stdin.readline().strip()
    if not line:
        app.quit()
    elif line.startswith("http"):
        reply(view.load(QUrl(line)))
    elif line.endswith(".png"):
        reply(view.grab().save(line))
    else:
        view.page().runJavaScript(line, reply)


view = QWebEngineView()
view.setPage(Page(view))
view.resize(1280, 720)
view.show()
lines = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read, activated=obey)
app.exec()
