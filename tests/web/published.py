"""Small classes of quick bots, and ways to read what `publish` makes of them."""

import html
import re
import zipfile
from xml.etree import ElementTree

from arena import ArenaTest
from downloads import C_BOT, sample, zipped

SEED = 918273645


def quick(rounds=1, battles=1, seed=1):
    return ["--rounds", rounds, "--battles", battles, "--seed", seed, "--inactivity", 30]


def c_bot(statement):
    """A bot that also runs this C statement on each turn."""
    return f"#define ALSO {statement}\n{C_BOT}"


def words(markup):
    """What a reader sees of it, on one line."""
    markup = re.sub(r"(?s)<(script|style)\b.*?</\1>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", re.sub(r"</(td|th|dt|dd)>", " ", markup))).split())


def section(page, name):
    found = re.search(f'(?s)<section id="{name}">.*?</section>', page)
    return found[0] if found else ""


def table_rows(markup):
    return [[words(cell) for cell in re.findall(r"(?s)<td.*?</td>", row)]
            for row in re.findall(r"(?s)<tr[^>]*><td.*?</tr>", markup)]


def sheet_rows(path):
    """Each row by its headings, with numbers as floats and text as strings."""
    with zipfile.ZipFile(path) as book:
        strings = ["".join(item.itertext()) for item in ElementTree.fromstring(book.read("xl/sharedStrings.xml"))]
        sheet = ElementTree.fromstring(book.read("xl/worksheets/sheet1.xml"))
    assert sheet.find(".//{*}f") is None, "a formula"
    rows = []
    for row in sheet.iterfind(".//{*}row"):
        rows.append({cell.attrib["r"].rstrip("0123456789"):
                     strings[int(cell[0].text or "")] if cell.get("t") == "s" else float(cell[0].text or "")
                     for cell in row if len(cell)})
    return [{title: row.get(column) for column, title in rows[0].items()} for row in rows[1:]]


class PublishedTest(ArenaTest):
    def play(self, entries, *flags, roster=None, **settings):
        """Plays a Moodle download of {student: a sample's name, or (file, text)} into class.db."""
        files = {}
        for student, entry in entries.items():
            name, content = ("bot.so", sample(entry)) if isinstance(entry, str) else entry
            files[f"{student}_{900000 + sum(map(ord, student))}_assignsubmission_file/{name}"] = content
        self.write("download.zip", zipped(files))
        if roster:
            flags = ["--roster", self.write("class.csv", roster), *flags]
        return self.json("tournament", "download.zip", "--db", "class.db", *quick(**settings), *flags)

    def publish(self, *flags, battles=False):
        return self.tankyard("publish", "class.db", "site", "--private", "private",
                             *([] if battles else ["--budget", 0]), *flags)

    def pages(self, folder):
        return {str(path.relative_to(self.folder / folder)): path.read_text()
                for path in (self.folder / folder).rglob("*") if path.is_file() and path.suffix != ".xlsx"}

    def grades(self, folder="private"):
        rows = sheet_rows(self.folder / folder / "grades.xlsx")
        by_name = {row["Name"]: row for row in rows}
        self.assertEqual(len(by_name), len(rows))
        return by_name

    def feedback(self, student):
        return (self.folder / "private" / self.grades()[student]["Feedback"]).read_text()

    def addresses(self):
        """Of the bots' pages, by the name that each shows."""
        return {words(re.search("<h1>.*</h1>", page)[0]): name for name, page in self.pages("site/bots").items()}

    def public_text(self):
        """The names and text of all the site's files, without the frames, whose letters are chance."""
        return "\n".join(name + "\n" + re.sub(r'data-frames="[^"]*"', "", text)
                         for name, text in self.pages("site").items() if not name.startswith("assets/"))
