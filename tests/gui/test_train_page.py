import threading

import pytest

from tinyear_workbench.gui.train import page as train_page
from tinyear_workbench.project.folder import Project


@pytest.fixture
def page(user, window):
    user.type("sit down", "stand up")
    user.go_to("Train")
    return window.train


@pytest.fixture
def gate(monkeypatch):
    """Holds training at 40%, where it can be cancelled, until it is set."""
    gate, train_model = threading.Event(), train_page.train_model

    def held(folder, plan, progress):
        while not gate.wait(0.01):
            progress("Held", 0.4)
        return train_model(folder, plan, progress)

    monkeypatch.setattr(train_page, "train_model", held)
    return gate


def test_building_with_other_options_keeps_them(user, page):
    user.choose(page.form.units, "Monophone")
    user.choose(page.form.recipe, "Classic")
    page.form.max_bytes.setValue(45_000)
    assert "take effect" in page.stage.text()
    user.click(page.start)
    facts = user.session.model.summary
    assert (facts["units"], facts["recipe"]) == ("monophone", "classic")
    assert facts["bytes"] <= 45_000
    assert Project(user.session.project.folder).settings.options == page.form.options()


def test_the_report_names_the_recipe_that_was_used(user, page):
    assert page.report.facts["Recipe"].text() == "Default"
    page.form.max_bytes.setValue(45_000)
    user.click(page.start)
    assert page.report.facts["Recipe"].text().startswith("Linear, which stands in for Default")
    assert page.form.recipe.currentText() == "Default"


@pytest.mark.parametrize("budget", ["max_bytes", "max_gaussians"])
def test_an_impossible_budget_offers_the_smallest_possible(user, page, budget):
    before, box = user.session.model, getattr(page.form, budget)
    box.setValue(box.minimum())
    user.click(page.start)
    assert user.session.model is before
    message = page.outcome.text()
    user.click(page.outcome.button)
    assert f"{box.value():,}" in message and box.value() > box.minimum()
    assert getattr(user.session.model.plan.options, budget) == box.value()


def test_cancelling_keeps_the_model(user, page, gate):
    before = user.session.model
    user.click(page.start, settle=False)
    user.wait(lambda: page.progress.value() == 40)
    user.click(page.cancel)
    assert user.session.model is before and page.start.isEnabled()


def test_closing_during_training_stops_it(user, page, gate, window):
    user.click(page.start, settle=False)
    user.wait(lambda: page.progress.value() == 40)
    assert window.close()
    assert not (user.session.project.folder / "model.tear").exists()


def test_a_model_of_earlier_commands_is_never_used(user, page, gate, window):
    user.click(page.start, settle=False)
    user.session.undo()
    gate.set()
    user.settle()
    assert len(user.session.model.plan.commands) == 1
    assert "changed during training" in window.notice.text()
