"""The Commands page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QMenu, QStackedWidget

from tinyear.language.commands import Command, read_commands, write_commands
from tinyear.language.examples import examples
from tinyear.language.words import LANGUAGES
from tinyear_workbench.gui import dialogs
from tinyear_workbench.gui.commands.inspector import Inspector
from tinyear_workbench.gui.commands.languages import CHOICES, OWN_NAMES, SAMPLE_PHRASES, describe
from tinyear_workbench.gui.commands.rows import CommandRows
from tinyear_workbench.gui.commands.wake import WakeBar
from tinyear_workbench.gui.commands.welcome import Welcome
from tinyear_workbench.gui.page import Page
from tinyear_workbench.gui.session import Session
from tinyear_workbench.gui.widgets.basics import Card, button, column, count, label, panel, row
from tinyear_workbench.gui.widgets.notice import Notice
from tinyear_workbench.gui.widgets.table import Table
from tinyear_workbench.project.editing import novel, parse_pasted, tidy

KEY = QKeySequence.StandardKey
HINT = "Double-click to edit. The action is what your device is told: by default, the phrase."


class Entry(QLineEdit):
    """Where commands are typed. Several pasted lines or cells go straight to the table."""

    pasted = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(KEY.Paste) and {"\n", "\t"} & set(QApplication.clipboard().text().strip()):
            self.pasted.emit()
        else:
            super().keyPressEvent(event)


class CommandsPage(Page):
    name = "Commands"
    purpose = "What your device should understand, and how each phrase is read."
    tried = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.languages = QComboBox()
        self.languages.setAccessibleName("Languages")
        self.languages.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.try_it = button("Try it: listen", self.tried.emit, "primary")
        self.entry = Entry()
        self.entry.setAccessibleName("New command")
        self._remove = button("Remove", self.remove_selected)
        self._undo = button("Undo", session.undo)
        more = button("More", lambda: None, "menu")
        more.setMenu(self._list_menu())
        self.notice = Notice()
        self.rows = CommandRows(session)
        self.table = Table("Commands", self.rows, (0, 160, 0, 112))
        self.table.setSelectionMode(Table.SelectionMode.ExtendedSelection)
        self.inspector = Inspector()
        self.wake = WakeBar(session)
        self.welcome = Welcome()
        hint = label(HINT, "small", "muted", wrap=True)
        hint.setContentsMargins(9, 0, 9, 2)
        listing = Card(column(self.table, hint, spacing=6), margin=6)
        parts = column(row(listing, self.inspector, spacing=12), self.wake, spacing=12)
        parts.setStretch(0, 1)
        self._listing = panel(parts)
        self._views = QStackedWidget()
        self._views.addWidget(self.welcome)
        self._views.addWidget(self._listing)
        self.lay_out(
            [label("Language", tone="muted"), self.languages, self.try_it],
            row(self.entry, button("Add", self._add_typed), self._remove, self._undo, more),
            self.notice,
            self._views,
        )

        QShortcut(KEY.Paste, self, self.paste)
        QShortcut(KEY.Undo, self, session.undo)
        delete = QShortcut(KEY.Delete, self.table, self.remove_selected)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.entry.returnPressed.connect(self._add_typed)
        self.entry.pasted.connect(self.paste)
        self.languages.activated.connect(lambda at: session.set_languages(self._choices[at]))
        self.welcome.chosen.connect(self.load_example)
        self.table.moved.connect(self._inspect)
        self.inspector.edited.connect(self._change_current)
        session.settings_changed.connect(self._show_languages)
        session.commands_changed.connect(self._show_commands)
        session.review_changed.connect(self._show_review)

    def enter(self) -> None:
        self.entry.setFocus()

    def leave(self) -> None:
        self.wake.commit()

    def add(self, commands: Sequence[Command]) -> bool:
        present = self.session.project.commands
        new = novel(commands, present)
        if not self.session.set_commands([*present, *new]):
            return False
        if new:
            self.table.go_to(len(present))
        if repeats := len(commands) - len(new):
            text = f"Added {count(len(new), 'command')}; {repeats:,} already in the list."
            self.session.reported.emit(text, "")
        return True

    def paste(self) -> None:
        self.add(parse_pasted(QApplication.clipboard().text()))

    def remove_selected(self) -> None:
        chosen = self.table.selected_rows()
        kept = [command for at, command in enumerate(self.rows.rows) if at not in chosen]
        if chosen and self.session.set_commands(kept):
            self.table.go_to(min(*chosen, len(kept) - 1))

    def load_example(self, language: str, name: str) -> None:
        project = self.session.project
        languages = project.settings.languages
        if language not in languages:
            languages = (*languages, language) if project.commands else (language,)
            self.session.set_languages(languages)
        # Script alone can't tell Mandarin from Cantonese.
        stated = language if {"cmn", "yue"} <= set(languages) else ""
        commands = read_commands(examples(language)[name], [language])
        self.add([replace(command, language=stated) for command in commands])

    def import_files(self) -> None:
        for path in dialogs.ask_files(self, "Import commands", "Commands (*.txt *.csv *.tsv)"):
            self._import(path)

    def export(self) -> None:
        kinds = "Spreadsheet (*.csv *.tsv);;Phrases only (*.txt)"
        commands = self.session.project.commands
        if path := dialogs.ask_destination(self, "Export the commands", "commands.csv", kinds):
            text = f"Exported {count(len(commands), 'command')} to {path}"
            self.session.disk.submit(
                lambda job: write_commands(path, commands),
                lambda _: self.session.reported.emit(text, ""),
                self.session.fail,
            )

    def _import(self, path: Path) -> None:
        self.session.disk.submit(
            lambda job: read_commands(path, LANGUAGES), self.add, self.session.fail
        )

    def _list_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.addAction("Paste Rows", self.paste)
        menu.addAction("Import…", self.import_files)
        menu.addAction("Export…", self.export)
        menu.addSeparator()
        for language, title in OWN_NAMES.items():
            submenu = menu.addMenu(f"Add an Example in {title}")
            for name in examples(language):
                submenu.addAction(name.capitalize(), partial(self.load_example, language, name))
        return menu

    def _add_typed(self) -> None:
        if (phrase := tidy(self.entry.text())) and self.add([Command(phrase)]):
            self.entry.clear()

    def _change_current(self, command: Command) -> None:
        self.rows.change(self.table.currentIndex().row(), command)

    def _show_languages(self) -> None:
        languages = self.session.project.settings.languages
        self._choices = list(dict.fromkeys([*CHOICES, languages]))
        self.languages.clear()
        self.languages.addItems([describe(choice) for choice in self._choices])
        self.languages.setCurrentIndex(self._choices.index(languages))
        sample = SAMPLE_PHRASES[languages[0]]
        self.entry.setPlaceholderText(f"Type a command and press Enter. For example: {sample}")

    def _show_commands(self) -> None:
        commands = self.session.project.commands
        self.rows.set_rows(commands)
        self._views.setCurrentWidget(self._listing if commands else self.welcome)
        self.try_it.setEnabled(bool(commands))
        self._remove.setEnabled(bool(commands))
        self._undo.setEnabled(self.session.can_undo)
        if self.table.current() is None:
            self.table.go_to(0)
        self._inspect()

    def _show_review(self) -> None:
        review = self.session.review
        self.table.viewport().update()
        self._inspect()
        findings = (
            (review.unreadable, "left out of the model"),
            (review.twins, "with the same sound as another"),
            (review.guessed, "with a guessed reading"),
        )
        text = "  ·  ".join(f"{count(n, 'command')} {what}" for n, what in findings if n)
        tone = "error" if review.unreadable else "warning"
        self.notice.say(text, tone, "Show next", self._show_next)

    def _show_next(self) -> None:
        commands, start = self.rows.rows, self.table.currentIndex().row() + 1
        for at in (*range(start, len(commands)), *range(start)):
            check = self.session.review.checks.get(commands[at])
            if check and (check.problem or check.twin or check.guessed):
                self.table.go_to(at)
                return

    def _inspect(self) -> None:
        command = self.table.current()
        check = self.session.review.checks.get(command) if command else None
        self.inspector.show_command(command, check, self.session.project.settings.languages)
