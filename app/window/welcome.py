"""The first start: three ways in, and a few well-known feeds. Nothing is fetched until the user picks."""

from PySide6.QtWidgets import QCheckBox, QGridLayout, QScrollArea, QWidget

from app.window.icons import app_icon
from app.window.subscriptions import Subscriptions
from app.window.tools import Tools
from app.window.widgets import STRETCH, Button, Label, column, row
from core.feeds.opml import Outline, read_opml
from core.paths import RESOURCES


class Welcome(QScrollArea):
    def __init__(self, subscriptions: Subscriptions, tools: Tools) -> None:
        super().__init__()
        outlines = read_opml(RESOURCES / "starter-feeds.opml")
        self.choices = {QCheckBox(outline.title): outline for outline in outlines}
        self.add_button = Button("Add a feed", subscriptions.add_feed)
        self.subscribe_button = Button("Subscribe", lambda: subscriptions.subscribe_all(self._ticked()), "primary")
        self.subscribe_button.setEnabled(False)
        grid = QGridLayout()
        grid.setSpacing(10)
        for number, box in enumerate(self.choices):
            grid.addWidget(box, number // 2, number % 2)
            box.toggled.connect(lambda: self.subscribe_button.setEnabled(bool(self._ticked())))
        starters = QWidget()
        starters.setObjectName("card")
        offer = (
            Label("Or start with a few of these", "heading"),
            Label("Nothing is fetched until you subscribe.", "small"),
        )
        starters.setLayout(
            column(
                column(*offer, spacing=2),
                grid,
                row(self.subscribe_button, STRETCH),
                margins=(20, 16, 20, 18),
                spacing=14,
            )
        )

        logo = Label()
        logo.setPixmap(app_icon().pixmap(56))
        pitch = (
            "Read your feeds as you always do. Since Then gathers the articles into stories, "
            "and when you come back it tells you only what has changed."
        )
        ways = (
            self.add_button,
            Button("Import OPML…", subscriptions.pick_opml),
            Button("Try the demo", tools.start_demo),
        )
        greeting = column(logo, Label("Welcome to Since Then", "title"), Label(pitch, "sentence"), spacing=8)
        content, page = QWidget(), QWidget()
        content.setLayout(column(STRETCH, greeting, row(*ways, STRETCH, spacing=8), starters, STRETCH, spacing=20))
        content.setMaximumWidth(520)
        page.setObjectName("page")
        page.setLayout(row(content, margins=(24, 24, 24, 24)))
        self.setWidget(page)
        self.setWidgetResizable(True)

    def _ticked(self) -> list[Outline]:
        return [outline for box, outline in self.choices.items() if box.isChecked()]
