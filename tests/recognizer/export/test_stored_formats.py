"""Models saved by earlier releases keep working. Never make these files again."""

from pathlib import Path

from tinyear.export.model import Model
from tinyear.recognizer import Recognizer


def test_a_model_of_format_1_still_recognizes(speak):
    recognizer = Recognizer(Model.load(Path(__file__).with_name("format1.tear")), reject=False)
    for phrase in ("turn left", "open the window"):
        assert recognizer.recognize(speak(phrase)).text == phrase
