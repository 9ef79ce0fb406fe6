from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QFileDialog

from core.storage import marks
from core.storage.values import State
from core.stories import topics
from tests.news import EARLIER, LATER, day, deliver, item, states


def test_the_story_so_far_is_one_click_away_and_links_to_what_was_read(start, flood):
    user = start()
    update = [link.sentence for link in user.links]
    user.click(user.window.story.card.so_far_button)
    user.click(user.links[0])
    assert user.highlighted[0] in EARLIER
    user.click(user.window.story.card.so_far_button)
    assert [link.sentence for link in user.links] == update


def test_a_changed_figure_can_show_what_was_read_before(start, library):
    deliver(library, item("Flood 2", EARLIER.replace("12", "31"), date=day(2)), item("Flood 1", EARLIER, date=day(1)))
    library.write(marks.mark, [1], State.READ)
    library.write(topics.follow, "flood")
    user = start()
    [link] = user.links
    user.click(link.before_button)
    assert link.previous.isVisible()
    assert link.previous.text().startswith("Before: At least 12 people")


def test_comparing_methods(start, flood, library):
    user = start()
    before = states(library)
    user.choose(user.window.menus.settings, "Compare Methods…")
    dialog = user.dialog
    dialog.boxes["centroid"].click()
    dialog.reference.setPlainText(LATER)
    fresh, centroid = dialog.columns["fresh"], dialog.columns["centroid"]
    user.until(centroid.rouge.isVisible)
    assert "ROUGE-1 1.000" in centroid.rouge.text()
    assert fresh.measured.already_said == 0 < centroid.measured.already_said
    assert 0.5 < fresh.measured.coverage < centroid.measured.coverage == 1
    assert fresh.sentences.links[0].badge.text() == "4 methods"

    user.click(fresh.sentences.links[0])
    assert dialog.source.view.highlight.selectedText() == fresh.sentences.links[0].text.text()
    user.click(centroid.use_button)
    assert user.window.story.card.shown.summary.method.name == "centroid"
    assert states(library) == before


def test_parameters_change_the_update_and_can_be_reset(start, flood):
    user = start()
    user.choose(user.window.menus.settings, "Methods and Parameters…")
    page = user.dialog.pages["mmr"]
    page.use_button.click()
    user.settle()
    usual = [link.sentence for link in user.links]
    page.fields["relevance_weight"].setValue(0)
    user.settle()
    assert [link.sentence for link in user.links] != usual
    page.reset_button.click()
    user.settle()
    assert (page.fields["relevance_weight"].value(), [link.sentence for link in user.links]) == (0.7, usual)


def test_dropped_files_and_pasted_text_give_a_linked_update(start, tmp_path):
    (tmp_path / "old.txt").write_text(EARLIER)
    (tmp_path / "notes.docx").write_text("?")
    user, dropped = start(), QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / name) for name in ("old.txt", "notes.docx")])
    user.window.dropEvent(QDropEvent(QPointF(), Qt.CopyAction, dropped, Qt.LeftButton, Qt.NoModifier))
    dialog = user.dialog
    user.until(dialog.confirm.isEnabled)
    assert "notes.docx" in dialog.error.text()
    dialog.list.item(0).setCheckState(Qt.Checked)
    QGuiApplication.clipboard().setText(LATER)
    user.click(dialog.paste_button)
    user.until(dialog.confirm.isEnabled)
    dialog.topic.setText("Harbour flood")
    user.click(dialog.confirm)

    user.until(lambda: user.links)
    assert user.window.story.title.text() == "Harbour flood"
    assert not any("1962" in link.text.text() for link in user.links)
    user.click(user.links[0])
    assert user.highlighted == [user.links[0].text.text()]


def test_copying_and_saving_an_update(start, flood, tmp_path, monkeypatch):
    user = start()
    menu, first = user.window.story.card.export_menu, user.links[0].text.text()
    user.choose(menu, "Copy as Markdown")
    assert f"- {first} — Coast Herald" in QGuiApplication.clipboard().text()
    QGuiApplication.clipboard().clear()
    for folder in (tmp_path, tmp_path / "missing"):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, folder=folder: (str(folder / "a.html"), ""))
        user.choose(menu, "Save as HTML…")
    assert first in (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "can't be saved" in user.window.toast.label.text()
