"""What a command loads as it starts."""

import re
import unittest

from arena import ArenaTest

GRAPHICS_AND_AUDIO = r"window\.so|sfml|lib(GL|X11|xcb|openal|vorbis|FLAC|fontconfig|freetype|fribidi|imgui|stb)"


class Libraries(ArenaTest):
    def loaded_by(self, *args):
        """The files that the dynamic loader says it opened."""
        log = self.folder / "loader" / "log"
        log.parent.mkdir(exist_ok=True)
        self.tankyard(*args, env={**self.env, "LD_DEBUG": "files", "LD_DEBUG_OUTPUT": str(log)})
        return {name for file in log.parent.iterdir() for name in re.findall(r"file=(\S+)", file.read_text())}

    def test_headless_commands_load_no_graphics_or_audio(self):
        for command in ("--version", "--help", "battle walls fire --rounds 1 --record a.replay",
                        "replay a.replay --html a.html", "tournament walls fire --rounds 1 --battles 1"):
            loaded = self.loaded_by(*command.split())
            self.assertIn("libc.so.6", loaded)
            self.assertNotRegex(" ".join(loaded), GRAPHICS_AND_AUDIO, command)


if __name__ == "__main__":
    unittest.main()
