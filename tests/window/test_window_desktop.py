import configparser
import subprocess
import unittest
from xml.etree import ElementTree

from arena import BUILD, ArenaTest


class DesktopEntry(ArenaTest):
    def test_the_installed_entry_names_a_program_an_icon_and_file_types_that_are_there(self) -> None:
        subprocess.run(["cmake", "--install", BUILD, "--prefix", self.folder], check=True, capture_output=True)
        share = self.folder / "share"
        parser = configparser.ConfigParser(interpolation=None)
        parser.read_string((share / "applications/tankyard.desktop").read_text())
        entry = parser["Desktop Entry"]
        self.assertEqual(entry["Terminal"], "false")
        self.assertTrue((self.folder / "bin" / entry["Exec"].split()[0]).is_file())
        icon = ElementTree.parse(share / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg")
        self.assertEqual(icon.getroot().tag, "{http://www.w3.org/2000/svg}svg")
        types = [kind.get("type") for kind in ElementTree.parse(share / "mime/packages/tankyard.xml").getroot()]
        self.assertEqual(entry["MimeType"].split(";")[:-1], types)


if __name__ == "__main__":
    unittest.main()
