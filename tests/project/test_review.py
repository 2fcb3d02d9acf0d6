import pytest

from tinyear.language.commands import Command
from tinyear.language.vocabulary import command_graph
from tinyear_workbench.project.editing import parse_pasted
from tinyear_workbench.project.review import review_commands


def test_every_command_is_accounted_for():
    commands = [
        plain := Command("turn left", "LEFT"),
        guessed := Command("wake zorblax"),
        unreadable := Command("打开空调"),
        foreign := Command("stop", language="yue"),
        clash := Command("Turn  Left", "OTHER"),
        write := Command("write"),
        right := Command("right"),
    ]
    review = review_commands(commands, ("en",))
    assert review.readable == (plain, guessed, write, right)
    assert all(review.checks[each].problem for each in (unreadable, foreign, clash))
    assert review.checks[plain].readings[0].text == "T ER1 N L EH1 F T"
    assert review.checks[guessed].guessed
    assert (review.checks[write].twin, review.checks[right].twin) == ("right", "write")
    assert (review.unreadable, review.twins, review.guessed) == (3, 2, 1)
    assert len(command_graph(review.readable, ("en",)).finals) == 4


def test_an_own_reading_replaces_the_choices_but_they_stay_on_offer():
    own, wrong = Command("打开", pronunciation="da2 kai1"), Command("关上", pronunciation="xyz")
    checks = review_commands([own, wrong], ("cmn",)).checks
    assert [reading.text for reading in checks[own].readings] == ["da2 kai1"]
    assert checks[own].choices[0].text == "da3 kai1"
    assert "xyz" in checks[wrong].problem and checks[wrong].choices


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("go\r\n\r\n  turn   left, now \n", [Command("go"), Command("turn left, now")]),
        ("go\tGO\tG OW\nstop", [Command("go", "GO", "G OW"), Command("stop")]),
        ("Action\tPhrase\tNotes\nGO\tgo\tx", [Command("go", "GO")]),
        ('"two\nlines"\tA', [Command("two lines", "A")]),
        ('"hi" there\nbye', [Command('"hi" there'), Command("bye")]),
    ],
)
def test_pasting(text, commands):
    assert parse_pasted(text) == commands
