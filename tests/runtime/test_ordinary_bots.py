"""What honest bots do works in both modes, and a plugin that cannot load is told why."""

import subprocess
import unittest

from arena import SOURCE
from fixtures import FIXTURES, PLAIN, ZooTest

QUICK_BATTLE = ("--rounds", 1, "--seed", 1)


class Printing(ZooTest):
    def test_a_bots_habits_neither_lose_its_output_nor_change_anothers(self):
        usual = "third 0.333333"
        for habit, lines in {
            "unsynced": [usual],
            "fixed": ["third 0.33"],
            "muted": [],
            "buffered": ["held", usual],
            "utf8": ["café 3", usual],
        }.items():
            for flags in ([], ["--trusted"]):
                with self.subTest(habit=habit, flags=flags):
                    bots = f"odd={FIXTURES}/printer.so:habit={habit}", f"other={FIXTURES}/printer.so"
                    printed = self.tankyard("battle", *bots, *QUICK_BATTLE, *flags).stderr
                    self.assertEqual(printed.splitlines(), [*(f"[odd] {line}" for line in lines), f"[other] {usual}"])


class Loading(ZooTest):
    def library(self, name, source, *options):
        path = self.write(f"{name}.c", source)
        command = ["cc", "-shared", "-fPIC", f"-I{SOURCE}/sdk/include", path, "-o", f"{name}.so", *options]
        subprocess.run(command, cwd=self.folder, check=True)
        return self.folder / f"{name}.so"

    def bot(self, declarations, each_turn, *options):
        return self.library("bot", f'{declarations}\n#define ALSO {each_turn}\n#include "{PLAIN}"\n', *options)

    def assert_plays(self, bot, *flags):
        self.assertEqual(self.json("battle", bot, "walls", *QUICK_BATTLE, *flags)["results"][0]["faults"], [])

    def assert_refused(self, bot, saying, *flags):
        message = self.refused("battle", bot, "walls", *QUICK_BATTLE, *flags, saying=saying)
        self.assertNotRegex(message, "boost|dlerror|descriptor|/proc/")

    def test_a_huge_static_array_names_the_flag_that_allows_it(self):
        bot = self.bot("static volatile char table[1500u << 20];", "table[0] = 1")
        self.assert_refused(bot, "--memory allows 1024 MiB")
        self.assert_plays(bot, "--memory", 2000)

    def test_a_missing_function_is_named_as_in_the_source(self):
        bot = self.bot("void _Z3aimd(double);", "_Z3aimd(1)")
        for flags in ([], ["--trusted"]):
            self.assert_refused(bot, "aim(double) is not defined; build it with all its source files", *flags)

    def test_a_library_must_be_the_systems_or_on_the_library_path(self):
        self.library("lib/libaim", "void aim(void) {}")
        bot = self.bot("void aim(void);", "aim()", "-Llib", "-laim")
        self.assert_refused(bot, "it needs libaim.so, which is missing")
        self.env["LD_LIBRARY_PATH"] = "lib:" + self.env.get("LD_LIBRARY_PATH", "")
        self.assert_plays(bot)
        self.assert_plays(bot, "--trusted")

    def test_the_library_path_opens_nothing_but_libraries(self):
        secret = self.write("lib/library.txt", "secret")
        self.env["LD_LIBRARY_PATH"] = f"{secret.parent}:" + self.env.get("LD_LIBRARY_PATH", "")
        self.assert_forfeits(self.zoo("read", target=secret), "exception", "denied")

    def test_a_plugin_from_a_newer_system(self):
        def install(version):
            self.write("versions", version + " { aim; };")
            self.library("lib/libaim", "void aim(void) {}", "-Wl,--version-script=versions")

        install("AIM_2")
        bot = self.bot("void aim(void);", "aim()", "-Llib", "-laim")
        install("AIM_1")
        self.env["LD_LIBRARY_PATH"] = "lib:" + self.env.get("LD_LIBRARY_PATH", "")
        self.assert_refused(bot, ["built on a newer system", "AIM_2", "build it again here"])

    def test_any_other_reason_is_passed_on(self):
        local = '__attribute__((tls_model("initial-exec"))) __thread char table[1 << 20];'
        self.assert_refused(self.bot(local, "table[0] = 1"), "static TLS block; build it with `tankyard build`")

    def test_the_first_releases_table_and_any_longer_one_are_accepted(self):
        def sized(size):
            return self.library("bot", f"""
                #define tankyard_plugin plain_plugin
                #include "{PLAIN}"
                #undef tankyard_plugin
                const void* tankyard_plugin(void) {{
                    static const struct {{ uint32_t size, version; void *create, *turn, *destroy, *more[8]; }} table =
                        {{{size}, 1, create, turn, 0, {{(void*)1, (void*)1, (void*)1, (void*)1}}}};
                    return &table;
                }}""")

        self.assert_plays(sized(32))
        self.assert_plays(sized(96))
        self.assert_refused(sized(24), "with its size, create and turn set")

    def test_new_ways_of_the_c_library_get_an_old_kernels_answer(self):
        headers = "".join(f"#include <{name}.h>\n" for name in ("assert", "errno", "sys/mman", "sys/random"))
        droppable = "mmap(0, 4096, PROT_READ | PROT_WRITE, 0x08 | MAP_ANONYMOUS, -1, 0) == MAP_FAILED"
        guard = "madvise(0, 0, 102) == -1"
        checks = f"assert({droppable} && errno == EINVAL && {guard} && getrandom(bytes, 8, 0) == 8)"
        self.assert_plays(self.bot(headers + "char bytes[8];", checks))


if __name__ == "__main__":
    unittest.main()
