"""Keeps translations/*.ts in step with the text in the code.

With --check it changes nothing, and fails if a translation is missing, is left over, or lacks a placeholder.

lupdate cannot do this, as simcore has no Qt and marks nothing. The context Editor has what is in tr(). The context
Simulation has messages, labels, help, units and choices; the catalogue; and, in simcore and bulkhead-cli, any other text
that starts with a capital.
"""

import ast
import json
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ("de", "ru", "ja")
# These write English documents.
SKIPPED = {"app/cli/reference.cpp", "app/cli/schema.cpp"}

# Words that are looked up, and that nothing in the code marks.
UNMARKED = (
    "a tick",
    "added",
    "removed",
    "changed",
    "List the built-in types, fields and actions, as Markdown.",
    "Print the JSON Schema of .bulkhead files.",
)

LITERAL = r'R"\(.*?\)"|"(?:[^"\\\n]|\\.)*"'
TOKENS = re.compile(rf"//[^\n]*|#include[^\n]*|static_assert\(.*?\);|'(?:[^'\\\n]|\\.)'|((?:(?:{LITERAL})\s*)+)", re.S)
MARKED = re.compile(
    r"(\b(Message|say|phrase|failExpecting|unknownName|as<[\w:]+>|note)\(|requireEntry\(item,|\.(label|help|unit) =)\s*$"
)
PLACEHOLDERS = re.compile(r"%L?\d|\{\d\}")

Key = tuple[str, str]


def text_of(literals: str) -> str:
    parts = re.findall(LITERAL, literals, re.S)
    return "".join(part[3:-2] if part.startswith("R") else ast.literal_eval(part) for part in parts)


def choice_label(name: str) -> str:
    return name[:1].upper() + name[1:].replace("_", " ")


def texts_in(source: str, counts_capitals: bool) -> list[Key]:
    found: list[Key] = []
    for match in TOKENS.finditer(source):
        if not match[1]:
            continue
        before = source[max(0, match.start() - 300) : match.start()]
        text = text_of(match[1])
        if re.search(r"\btr\(\s*$", before):
            found.append(("Editor", text))
        elif re.search(r"(\.choices =|eventKindNames)\s*\{[^}]*$", before):
            found.append(("Simulation", choice_label(text)))
        elif MARKED.search(before) or (counts_capitals and re.match(r'[A-Z][a-z ]|"\{0\}" \w', text) and "{}" not in text):
            found.append(("Simulation", text))
    return [key for key in found if re.search("[A-Za-z]", key[1])]


def clip_names() -> list[str]:
    """Those in the tables of recipes, and those of the materials, which only the catalogue spells out."""
    sources = "".join(path.read_text() for path in sorted((ROOT / "simcore/audio").glob("*.cpp")))
    catalogue = (ROOT / "resources/catalogue.json").read_text()
    return re.findall(r'\{"([a-z_]+)", [a-z\[]', sources) + re.findall(r'"builtin:(\w+)"', catalogue)


def all_texts() -> dict[Key, str]:
    """Each with the first file that has it."""
    texts: dict[Key, str] = {}
    for folder in ("editor", "simcore", "app"):
        for path in sorted([*(ROOT / folder).rglob("*.cpp"), *(ROOT / folder).rglob("*.h")]):
            name = path.relative_to(ROOT).as_posix()
            for key in [] if name in SKIPPED else texts_in(path.read_text(), name.startswith(("simcore", "app/cli"))):
                texts.setdefault(key, name)
    for entries in json.loads((ROOT / "resources/catalogue.json").read_text()).values():
        for entry in entries:
            for text in (entry.get("label"), choice_label(entry["name"]), entry.get("help"), entry.get("group")):
                if text:
                    texts.setdefault(("Simulation", text), "resources/catalogue.json")
    for name in clip_names():
        texts.setdefault(("Simulation", choice_label(name)), "simcore/audio")
    for picture in sorted((ROOT / "resources/sprites").glob("*.svg")):
        if not picture.stem.startswith("finding_") and not picture.stem.endswith("_open"):
            texts.setdefault(("Simulation", choice_label(picture.stem)), "resources/sprites")
    for level in sorted([*ROOT.glob("resources/stamps/*"), *ROOT.glob("resources/templates/*")]):
        texts.setdefault(("Simulation", level.stem), "resources")
    for word in UNMARKED:
        texts.setdefault(("Simulation", word), "scripts/texts.py")
    return texts


def read(path: Path) -> dict[Key, str]:
    known: dict[Key, str] = {}
    for context in ElementTree.parse(path).getroot() if path.exists() else []:
        for message in context.iter("message"):
            is_finished = message.find("translation[@type]") is None
            key = (context.findtext("name", ""), message.findtext("source", ""))
            known[key] = message.findtext("translation", "") if is_finished else ""
    return known


def write(path: Path, language: str, texts: dict[Key, str], known: dict[Key, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    for name in ("Editor", "Simulation"):
        context = ElementTree.SubElement(root, "context")
        ElementTree.SubElement(context, "name").text = name
        for key in (key for key in texts if key[0] == name):
            message = ElementTree.SubElement(context, "message")
            ElementTree.SubElement(message, "source").text = key[1]
            translation = ElementTree.SubElement(message, "translation", {} if known.get(key) else {"type": "unfinished"})
            translation.text = known.get(key)
            message.tail = "\n"
        context[0].tail = context.tail = "\n"
    root.text = root.tail = "\n"
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)


def is_sound(source: str, translation: str) -> bool:
    """Whether it has the same placeholders, and no other brace that would break its formatting."""
    wanted = sorted(PLACEHOLDERS.findall(source))
    has_stray_brace = "{0}" in source and re.search("[{}]", PLACEHOLDERS.sub("", translation))
    return sorted(PLACEHOLDERS.findall(translation)) == wanted and not has_stray_brace


def problems(texts: dict[Key, str], known: dict[Key, str]) -> list[str]:
    found = [f"{file}: no translation of {key[1]!r}" for key, file in texts.items() if not known.get(key)]
    found += [f"no longer used: {key[1]!r}" for key in known if key not in texts]
    return found + [f"wrong placeholders in {text!r}" for key, text in known.items() if text and not is_sound(key[1], text)]


def main(checks: bool) -> int:
    texts = all_texts()
    failed = False
    for language in LANGUAGES:
        path = ROOT / "translations" / f"bulkhead_{language}.ts"
        if not checks:
            write(path, language, texts, read(path))
        for problem in problems(texts, read(path)):
            print(f"{language}: {problem}")
            failed = True
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main("--check" in sys.argv))
