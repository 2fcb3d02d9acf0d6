"""The ways people say a number written in digits, likeliest first."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

_NUMBER = re.compile(
    r"(?P<minus>-?)(?P<currency>[$¥£€]?)(?P<whole>[0-9,]*)"
    r"(?:\.(?P<fraction>[0-9]+)|:(?P<minutes>[0-9]+))? ?(?P<suffix>.*)"
)
_MOST_DIGITS = 12
_CURRENCIES = {
    "en": {"$": "dollar", "¥": "yuan", "£": "pound", "€": "euro"},
    "cmn": {"$": "美元", "¥": "元", "£": "英镑", "€": "欧元"},
    "yue": {"$": "蚊", "¥": "蚊", "£": "英鎊", "€": "歐元"},
}
# Before a measure word, 2 is 两; where it names a place in a series, it is 二.
_NAMING = frozenset("号號月楼樓日路班线線年档檔挡擋级級层層度")
_ALSO_COUNTING = frozenset("年档檔挡擋级級层層度日")


@cache
def _engine(language: str) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine  # 0.1 s, which most command lists need not pay

    return RbnfEngine.for_language(language)


def _is_code(whole: str) -> bool:
    """Whether digits are only ever read one by one: "007", a telephone number."""
    if "," in whole:
        return len(whole.replace(",", "")) > _MOST_DIGITS
    is_round = whole.endswith("0000") and len(whole) <= _MOST_DIGITS
    return (len(whole) > 1 and whole[0] == "0") or (len(whole) > 6 and not is_round)


def _parts(text: str) -> dict[str, str]:
    match = _NUMBER.fullmatch(text)
    assert match, "every number token has this form"
    return match.groupdict("")


def english_number(text: str) -> list[str]:
    """A number in words: 105 is "one hundred five", "a hundred and five", "one oh five"..."""
    from unicode_rbnf import FormatPurpose

    def spell(digits: str, purpose: FormatPurpose = FormatPurpose.CARDINAL) -> str:
        return _engine("en").format_number(int(digits), purpose).text.replace("-", " ")

    def each(digits: str) -> list[str]:
        said = " ".join(map(spell, digits))
        return [said, said.replace("zero", "oh")]

    def pair(digits: str) -> str:
        return f"oh {spell(digits)}" if digits[0] == "0" else spell(digits)

    part = _parts(text)
    whole = part["whole"].replace(",", "")
    if part["minutes"] == "00":
        ways = [f"{spell(whole)} o'clock", spell(whole)]
    elif part["minutes"]:
        ways = [f"{spell(whole)} {pair(part['minutes'])}"]
    elif not whole:
        ways = [""]
    elif _is_code(part["whole"]):
        ways = each(whole)
    elif part["suffix"].isalpha():
        ways = [spell(whole, FormatPurpose.ORDINAL)]
    else:
        with_and = re.sub(r"(hundred|thousand) (?!.*(hundred|thousand))", r"\1 and ", spell(whole))
        ways = [spell(whole), with_and, re.sub("^one (?=hundred|thousand)", "a ", with_and)]
        if whole == text and len(whole) > 2 and not whole.endswith("00"):
            if len(whole) == 4 and whole[:2] in ("19", "20"):
                ways.insert(0, f"{spell(whole[:2])} {pair(whole[2:])}")
            elif len(whole) < 5:
                ways.append(f"{spell(whole[:-2])} {pair(whole[-2:])}")
            ways.append(each(whole)[0])
        elif text == "0":
            ways.append("oh")
        elif len(whole) == 3 and part["fraction"]:  # a radio station
            ways[2] = f"{spell(whole[0])} {pair(whole[1:])}" if whole[1:] != "00" else ways[2]
    if part["fraction"]:
        ways = [f"{way} point {each(part['fraction'])[0]}" for way in ways]
        ways += [ways[0].removeprefix("zero ")]
    unit = "percent" if part["suffix"] == "%" else _CURRENCIES["en"].get(part["currency"], "")
    if part["currency"] in ("$", "£", "€") and ways[0] != "one" and unit != "percent":
        unit += "s"
    signs = ("minus", "negative") if part["minus"] else ("",)
    return list(dict.fromkeys(f"{sign} {way} {unit}".strip() for way in ways for sign in signs))


def chinese_number(text: str, language: str, before: str = "", after: str = "") -> list[str]:
    """A number in characters. `before` and `after` are the characters next to it, if any."""

    def spell(digits: str) -> str:
        said = _engine("yue").format_number(int(digits)).text  # Mandarin's rules write 零 as 〇
        return said.replace("萬", "万").replace("億", "亿")

    def each(digits: str) -> list[str]:
        said = "".join(map(spell, digits))
        return [said.replace("一", "幺"), said] if language == "cmn" else [said]

    part = _parts(text)
    whole = part["whole"].replace(",", "") or "0"
    if part["minutes"]:
        hour = "两" if int(whole) == 2 else spell(whole)
        minutes = ("零" if part["minutes"][0] == "0" else "") + spell(part["minutes"])
        endings = {"00": [""], "30": ["三十", "半", "三十分"]}
        ways = [f"{hour}点{x}" for x in endings.get(part["minutes"], [minutes, f"{minutes}分"])]
    elif _is_code(part["whole"]):
        ways = each(whole)
    elif part["suffix"].isalpha():
        ways = ["第" + spell(whole)]
    elif before == "第":
        ways = [spell(whole)]
    elif text == "2" and not before + after:  # in a grammar, anything may follow
        ways = ["二", "两"]
    elif text == "2" and after:
        ways = ["两"] if after not in _NAMING else ["二", "两"][: 1 + (after in _ALSO_COUNTING)]
        if after in "度年层層":
            ways.reverse()
    else:
        ways = [re.sub("(?<!十)二(?=[百千万亿])", "两", spell(whole)), spell(whole)]
        if whole == text and len(whole) == 4 and after == "年":
            ways = [each(whole)[-1], ways[0]]
        elif whole == text and len(whole) > 2 and not whole.endswith("00"):
            ways = ways[:1] + each(whole) if after else each(whole) + ways[:1]
            if not after and before not in ("打", "拨", "撥", "叫"):
                ways.insert(0, ways.pop())
    if language == "yue":
        ways += [re.sub("二十(?=[一二三四五六七八九])", "廿", ways[0])]
    if part["fraction"]:
        ways = [f"{way}点{each(part['fraction'])[-1]}" for way in ways]
    if part["suffix"] == "%":
        ways = [f"百分之{way}" for way in ways + ["百"] * (ways[0] == "一百")]
    signs = ("负", "零下") if part["minus"] else ("",)
    unit = _CURRENCIES[language].get(part["currency"], "")
    return list(dict.fromkeys(sign + way + unit for way in ways for sign in signs))
