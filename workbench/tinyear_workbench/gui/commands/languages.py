"""Languages as the window names them."""

NAMES = {"en": "English", "cmn": "Mandarin", "yue": "Cantonese"}
OWN_NAMES = {"en": "English", "cmn": "Mandarin 普通话", "yue": "Cantonese 粵語"}
MIXES = (("cmn", "en"), ("yue", "en"), ("yue", "cmn"), ("cmn", "yue", "en"))
CHOICES = (*((language,) for language in NAMES), *MIXES)
SAMPLE_PHRASES = {"en": "turn on the light", "cmn": "打开空调", "yue": "開冷氣"}
NOTATIONS = {
    "en": "ARPAbet, such as L EH F T",
    "cmn": "Pinyin, such as da3 kai1",
    "yue": "Jyutping, such as hoi1 dang1",
}


def describe(languages: tuple[str, ...]) -> str:
    if len(languages) == 1:
        return OWN_NAMES[languages[0]]
    return " + ".join(NAMES[language] for language in languages)
