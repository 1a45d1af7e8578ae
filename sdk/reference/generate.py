#!/usr/bin/env python3
"""Makes docs/reference from the comments in the SDK's headers, as Doxygen reads them.

With --check it writes nothing, and fails if those pages are out of date. Either way it fails if a public function,
type or macro has no comment.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parent / "include"
PAGES = HERE.parent.parent / "docs" / "reference"
SYMBOLS_VERSION = 1
NEED_COMMENTS = ("function", "class", "struct", "enum", "define", "typedef")
# These have no use without <tankyard/bot.hpp>, or that includes them.
IN_BOT_HPP = """
    angle bot colour events field handlers message motion parameter random rules script senses tank vec2
""".split()

INTRODUCTION = """\
# SDK reference

Made by `sdk/reference/generate.py` from the headers' comments, as Doxygen reads them. Your editor shows the same.
[The SDK](../sdk.md) explains how the parts fit together, and `abi.h` is [its own specification](../sdk-c.md).

Names are in the namespace `tankyard`. A bot has the functions of [`Bot`](handlers.md), [`Tank`](tank.md) and
[`Senses`](senses.md). A [`Script`](script.md) is a C++20 coroutine.

| Quantity | Unit |
|---|---|
| Position, distance | Field units from the bottom-left corner, with y up. A tank is 36 wide |
| Time, speed | Turns; field units a turn |
| `Angle` | Its own type, clockwise: `90_deg`. A heading or a direction counts from north, a bearing from the body |
| Energy, power, damage | Points of energy. A tank starts with 100, and a shot costs its power, from 0.1 to 3 |
"""


@dataclass(frozen=True)
class Symbol:
    name: str
    #: The namespaces and classes round it, without "tankyard".
    scope: str
    kind: str
    declaration: str
    comment: str
    #: As in "bt/node", for <tankyard/bt/node.hpp>.
    header: str
    line: int
    is_member: bool

    @property
    def full_name(self) -> str:
        return f"{self.scope}::{self.name}" if self.scope else self.name

    @property
    def include(self) -> str:
        if self.header in IN_BOT_HPP:
            return "tankyard/bot.hpp"
        return "tankyard/testing.hpp" if self.header.startswith("testing/") else f"tankyard/{self.header}.hpp"


def text_in(element: Element | None) -> str:
    return " ".join("".join(element.itertext()).split()) if element is not None else ""


def code_in(element: Element | None) -> str:
    """With the spacing of the headers, which Doxygen changes."""
    text = re.sub(r"\[\[.*?\]\] ?|\bconstexpr ", "", text_in(element))
    text = re.sub(r"(?<=\w)< ", "<", text).replace(" >", ">")
    return re.sub(r"(?<=[\w>]) ?([&*]+) ?(?=\w|$)", r"\1 ", text).strip()


def markdown_in(element: Element) -> str:
    if element.tag == "computeroutput":
        return f"`{''.join(element.itertext())}`"
    if element.tag == "verbatim":
        return "\n\n```cpp\n" + (element.text or "").strip() + "\n```\n\n"

    def prose(text: str | None) -> str:
        return re.sub(r"\s+", " ", text or "").replace("<", "&lt;")

    inner = prose(element.text) + "".join(markdown_in(child) + prose(child.tail) for child in element)
    return inner.strip() + "\n\n" if element.tag == "para" else inner


def comment_on(element: Element) -> str:
    parts = map(markdown_in, element.findall("briefdescription/para") + element.findall("detaileddescription/para"))
    return re.sub(r" *\n\n\s*", "\n\n", "".join(parts)).strip()


def constant_named(name: str) -> str:
    """The value of one that readers of the reference cannot look up."""
    sources = "".join(file.read_text() for file in INCLUDE.rglob("*.hpp"))
    return str(re.findall(rf"{name} = (.+);", sources)[0])


def parameters_of(elements: list[Element]) -> str:
    def one(parameter: Element) -> str:
        kind = code_in(parameter.find("type"))
        name = parameter.findtext("declname") or parameter.findtext("defname") or ""
        array = parameter.findtext("array", "")
        # A port's default is wrapped, so that the node's label can leave it out.
        default = re.sub(r"detail::ByDefault<\w+>\{ ?(.*)\}", r"\1", code_in(parameter.find("defval")))
        default = {"detail::zero_by_default": "0", "detail::waits_by_default": "true"}.get(default, default)
        default = re.sub(r"detail::(usual_\w+)", lambda found: constant_named(found[1]), default)
        text = kind.replace("(&)", f"(&{name})") + array if array else f"{kind} {name}".strip()
        return f"{text} = {default}" if default else text

    return ", ".join(map(one, elements))


def template_of(element: Element) -> str:
    parameters = element.findall("templateparamlist/param")
    return f"template <{parameters_of(parameters)}>\n" if parameters else ""


def declaration_of(member: Element) -> str:
    name, kind, result = member.findtext("name", ""), member.get("kind"), code_in(member.find("type"))
    if kind == "enum":
        values = ", ".join(value.findtext("name", "") for value in member.findall("enumvalue"))
        return f"enum class {name} {{ {values} }}"
    if kind == "typedef":
        return f"using {name} = {result}{member.findtext('argsstring', '')}"
    if kind == "define":
        return f"#define {name}({parameters_of(member.findall('param'))})"
    prefix = "static " if member.get("static") == "yes" else ""
    prefix += "virtual " if member.get("virt") in ("virtual", "pure-virtual") else ""
    if kind == "variable":
        value = text_in(member.find("initializer"))
        return f"{prefix}{result} {name}" + (f" {value}" if value.startswith("=") and len(value) < 50 else "")
    suffix = " const" if member.get("const") == "yes" else ""
    return template_of(member) + f"{prefix}{result} {name}({parameters_of(member.findall('param'))}){suffix}".strip()


def is_for_users(member: Element) -> bool:
    """Not what is private, there only to be refused, or as C++ makes it by default."""
    arguments, name = member.findtext("argsstring", ""), member.findtext("name", "")
    is_special = re.search(r"= ?(delete|default)", arguments) or name.startswith("~") or name == "operator="
    return member.get("prot") != "private" and member.get("kind") != "friend" and not is_special


def symbol_for(element: Element, name: str, scope: str, declaration: str, is_member: bool) -> Symbol:
    place = element.find("location")
    assert place is not None, name
    header = place.get("file", "").rpartition("tankyard/")[2].removesuffix(".hpp")
    scope = re.sub(r"^tankyard(::)?(literals)?", "", scope)
    kind, line = element.get("kind", ""), int(place.get("line", 0))
    return Symbol(name, scope, kind, declaration, comment_on(element), header, line, is_member)


def symbols_in(compound: Element) -> Iterator[Symbol]:
    name, kind = code_in(compound.find("compoundname")), compound.get("kind")
    if "detail" in name or name.startswith("std") or compound.get("prot") == "private" or "promise_type" in name:
        return
    is_type = kind in ("class", "struct")
    if is_type:
        scope, _, own = name.partition("<")[0].rpartition("::")
        own += "".join(name.partition("<")[1:])
        bases = [code_in(base).split("::")[-1] for base in compound.findall("basecompoundref[@prot='public']")]
        inherits = "".join(f" : public {base}" for base in bases if "<" not in base)
        yield symbol_for(compound, own, scope, f"{template_of(compound)}{kind} {own}{inherits}", False)
    # Each of these repeats the members of the template that it specialises.
    if "<" in name:
        return
    for member in compound.iter("memberdef"):
        if is_for_users(member) and (kind != "file" or member.get("kind") == "define"):
            scope = "" if kind == "file" else name
            yield symbol_for(member, member.findtext("name", ""), scope, declaration_of(member), is_type)


def read_symbols() -> list[Symbol]:
    with tempfile.TemporaryDirectory() as folder:
        settings = (HERE / "Doxyfile").read_text() + f'OUTPUT_DIRECTORY = "{folder}"\n'
        subprocess.run(["doxygen", "-"], input=settings, text=True, cwd=HERE, check=True)
        trees = [ElementTree.parse(file) for file in Path(folder, "xml").glob("*.xml")]
    symbols = {symbol for tree in trees for compound in tree.iter("compounddef") for symbol in symbols_in(compound)}
    return sorted(symbols, key=lambda it: (it.header, it.line, it.is_member, it.name))


def summary_of(header: str) -> str:
    """The comment that opens it, without any example."""
    source = (INCLUDE / "tankyard" / f"{header}.hpp").read_text()
    lines = takewhile(lambda line: line.startswith("// "), source.splitlines())
    return " ".join(line[3:] for line in lines).replace("<", "&lt;")


def page_name(header: str) -> str:
    return header.replace("/", "-") + ".md"


def anchor(symbol: Symbol) -> str:
    return re.sub(r"[^\w-]", "", symbol.full_name.lower().replace(" ", "-"))


def page_for(header: str, symbols: list[Symbol]) -> str:
    text = f"# {header}.hpp\n\n{summary_of(header)}\n\n`#include <{symbols[0].include}>` · [Index](README.md)\n"
    last: Symbol | None = None
    for symbol in symbols:
        if symbol.kind == "variable":
            if last is None or (last.kind, last.scope) != (symbol.kind, symbol.scope):
                text += "" if symbol.is_member else f"\n## Constants in {symbol.scope or 'tankyard'}\n"
                text += f"\n| {'Member' if symbol.is_member else 'Constant'} | Meaning |\n|---|---|\n"
            text += f"| `{symbol.declaration}` | {symbol.comment} |\n"
        else:
            if last is None or last.full_name != symbol.full_name:
                text += f"\n{'###' if symbol.is_member else '##'} `{symbol.full_name}`\n"
            text += f"\n```cpp\n{symbol.declaration}\n```\n\n{symbol.comment}\n"
        last = symbol
    return text


def index_of(symbols: list[Symbol]) -> str:
    text = INTRODUCTION + "\n## Headers\n\n| Header | Holds |\n|---|---|\n"
    for header in sorted({symbol.header for symbol in symbols}, key=lambda name: ("/" in name, name)):
        first_sentence = re.split(r"\.(?: |$)", summary_of(header))[0]
        text += f"| [{header}.hpp]({page_name(header)}) | {first_sentence} |\n"
    text += "\n## Names\n"
    links: dict[str, dict[str, str]] = {}
    for symbol in sorted(symbols, key=lambda it: (it.name.lower(), it.full_name)):
        is_field, is_constructor = symbol.kind == "variable" and symbol.is_member, symbol.scope.endswith(symbol.name)
        if symbol.name.startswith("operator") or is_field or (is_constructor and symbol.is_member):
            continue
        label = f"`{symbol.name}`" + (f" ({symbol.scope})" if symbol.scope else "")
        target = page_name(symbol.header) + ("" if symbol.kind == "variable" else f"#{anchor(symbol)}")
        links.setdefault(symbol.name[0].upper(), {}).setdefault(label, f"[{label}]({target})")
    return text + "".join(f"\n**{letter}**\n" + ",\n".join(found.values()) + "\n" for letter, found in links.items())


def json_of(symbols: list[Symbol]) -> str:
    """For completion and help in an editor that has no compiler."""
    keys = ("name", "scope", "include", "kind", "declaration", "comment")
    rows = (json.dumps({key: getattr(symbol, key) for key in keys}, ensure_ascii=False) for symbol in symbols)
    return f'{{"version": {SYMBOLS_VERSION}, "symbols": [\n' + ",\n".join(rows) + "\n]}\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only compare")
    only_check = parser.parse_args().check
    symbols = read_symbols()
    bare = [it for it in symbols if it.kind in NEED_COMMENTS and not it.comment]
    problems = [f"{it.header}.hpp:{it.line}: {it.full_name} has no /// comment" for it in bare]
    files = {page_name(name): page_for(name, list(own)) for name, own in groupby(symbols, lambda it: it.header)}
    files |= {"README.md": index_of(symbols), "symbols.json": json_of(symbols)}
    present = {file.name: file.read_text(encoding="utf-8") for file in PAGES.glob("*")}
    for name in sorted(files.keys() | present.keys()):
        if files.get(name) == present.get(name):
            continue
        if only_check:
            problems.append(f"docs/reference/{name} is out of date; run sdk/reference/generate.py")
        elif name in files:
            PAGES.mkdir(exist_ok=True)
            (PAGES / name).write_text(files[name], encoding="utf-8")
        else:
            (PAGES / name).unlink()
    print(*problems, sep="\n", end="\n" if problems else "", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
