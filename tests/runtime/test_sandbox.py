"""A bot reaches nothing outside its process. Run as root, every test runs again as an ordinary user."""

import os
import shutil
import signal
import socket
import subprocess
import unittest
from unittest import mock

import arena
from fixtures import FIXTURES, PLAIN, ZooTest, descendants, living_processes, wait_for

NOBODY = 65534


class Sandbox(ZooTest):
    user = {}

    def setUp(self):
        super().setUp()
        shutil.copy(FIXTURES / "zoo.so", self.folder)

    def zoo(self, act, **parameters):
        return super().zoo(act, **parameters).replace(str(FIXTURES), str(self.folder))

    def start(self, *args, **options):
        return super().start(*args, **options, **self.user)

    def test_no_network(self):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.setblocking(False)
            bot = self.zoo("connect", target=listener.getsockname()[1])
            self.assert_forfeits(bot, "forbidden_call", "socket (a bot may not use the network)")
            self.assertRaises(BlockingIOError, listener.accept)
            self.tankyard("battle", bot, "hunter", "--rounds", 1, "--trusted")
            listener.accept()[0].close()

    def test_no_new_processes_or_limits(self):
        for act, saying in {"fork": "start processes", "thread": "threads", "exec": "execve", "share": "mmap", "raise_limit": "limit"}.items():
            with self.subTest(act):
                self.assert_forfeits(self.zoo(act), "forbidden_call", saying)

    def test_no_other_process(self):
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE, **self.user) as bystander:
            for act, saying in {"kill": "kill", "trace": "ptrace", "peek": "process_vm_readv"}.items():
                self.assert_forfeits(self.zoo(act, target=bystander.pid), "forbidden_call", saying)
            self.assertIsNone(bystander.poll())
        done = self.tankyard("battle", self.zoo("spy"), "fire")
        self.assertIn("denied", done.stdout)
        self.assertNotIn("opened", done.stderr)

    def test_no_writing(self):
        kept = self.write("zoo.data/kept", "whole")
        kept.chmod(0o666)
        for target in (kept, self.folder / "new"):
            self.assert_forfeits(self.zoo("write", target=target), "forbidden_call", "write files")
        self.assert_forfeits(self.zoo("delete", target=kept), "forbidden_call", "unlink")
        self.assertEqual((kept.read_text(), (self.folder / "new").exists()), ("whole", False))

    def test_it_reads_its_own_data_and_nothing_else(self):
        self.write("zoo.data/notes", "mine")
        secret = self.write("rival.data/notes", "theirs")
        (self.folder / "zoo.data/link").symlink_to(secret)
        self.assertIn("[zoo] read mine", self.tankyard("battle", self.zoo("read_data", target="notes"), "hunter", "--rounds", 1).stderr)
        for target in (secret, self.plain("rival"), self.folder / "zoo.data/link"):
            self.assert_forfeits(self.zoo("read", target=target), "exception", "denied")
        self.assert_forfeits(self.zoo("list", target=self.folder), "exception", "denied")

    def test_a_data_folder_may_not_be_a_link(self):
        (self.folder / "zoo.data").symlink_to(self.folder)
        self.refused("battle", "zoo.so", "fire", saying="is a link")

    def test_static_constructors_are_confined_too(self):
        mark = self.folder / "mark"
        plugin = self.plain("early", f'WRITE_WHILE_LOADING="{mark}"')
        self.assertIn("early", self.tankyard("bots").stdout)
        self.refused("check", plugin, saying="forbidden_call")
        self.refused("battle", plugin, "fire", saying="forbidden_call")
        self.assertFalse(mark.exists())
        self.tankyard("battle", plugin, "hunter", "--rounds", 1, "--trusted")
        self.assertTrue(mark.exists())

    def test_ordinary_cpp_works(self):
        done = self.tankyard("battle", self.zoo("ordinary"), "hunter", "--rounds", 3)
        self.assertNotIn("Faults", done.stdout)
        for line in ("caught 1", "printf 42", "cerr \\x1b[31m", "raw"):
            self.assertIn(f"[zoo] {line}\n", done.stderr)

    def test_compiling_reads_no_other_entry(self):
        self.write("class/ann.c", PLAIN.read_text())
        self.write("class/bea/bea.c", PLAIN.read_text())
        self.write("class/bea/secret.h", "#error hidden treasure\n")
        self.write("class/common/shared.h", PLAIN.read_text())
        self.write("class/fair.c", '#include "common/shared.h"\n')
        self.write("class/copier.c", '#include "ann.c"\n')
        self.write("class/peeker.c", '#include "bea/secret.h"\n')
        self.write("class/embedder.c", PLAIN.read_text() + f'__asm__(".incbin \\"{self.folder}/class/ann.c\\"");\n')
        result = self.json("tournament", "class", "--battles", 2, "--rounds", 1)
        self.assertEqual({row["name"] for row in result["standings"]}, {"ann", "bea", "fair"})
        self.assertEqual({row["name"] for row in result["rejected"]}, {"copier", "embedder", "peeker"})
        self.assertNotIn("treasure", str(result))

    def test_no_entry_spoils_the_folder(self):
        for name in ("ann.c", "stdint.h/stdint.h.c", "built/built.c"):
            self.write(f"class/{name}", PLAIN.read_text())
        self.write("class/built/CMakeCache.txt", "")
        self.write("class/built/CMakeFiles/probe.c", "#error not the bot's\n")
        self.write("class/string.h", "#error not the system's\n")
        (self.folder / "class/ann.so").symlink_to("ann.so")
        result = self.json("tournament", "class", "--battles", 2, "--rounds", 1)
        self.assertEqual({row["name"] for row in result["standings"]}, {"ann.c", "stdint.h", "built"})
        self.assertEqual([row["name"] for row in result["rejected"]], ["ann.so"])

    def test_compiling_has_a_memory_limit(self):
        # 3 GB of text for the assembler, whose newer versions refuse 4 GiB outright.
        self.write("huge.c", '__asm__(".rept 3000000\\n.byte ' + "0," * 500 + '0\\n.endr");\n')
        self.refused("build", "huge.c", saying="2 GiB")

    def test_nothing_is_left_behind(self):
        self.write("slow.c", "".join(f"#define A{i + 1} A{i} A{i}\n" for i in range(40)) + "#define A0\nA40\n")
        for ending in (signal.SIGINT, signal.SIGKILL):
            for arguments, sign in (
                (["battle", self.zoo("loop"), "fire"], "tankyard-sandbo"),
                (["tournament", self.zoo("loop"), "fire", "--trusted"], "tankyard-worker"),
                (["battle", "slow.c", "fire"], "cc1"),
            ):
                with self.subTest(arguments, ending=ending):
                    process = self.start(*arguments, "--round-time", 1000, env={**self.env, "TMPDIR": str(self.folder / ".cache")})
                    helpers = wait_for(lambda: sign in (found := descendants(process.pid)).values() and found)
                    process.send_signal(ending)
                    process.wait(120)
                    wait_for(lambda: not set(helpers) & set(living_processes()))
                    self.assertEqual([path for path in self.folder.glob(".cache/**/*") if path.name != "tankyard"], [])


@unittest.skipUnless(os.geteuid() == 0, "the tests above ran as an ordinary user")
class SandboxAsOrdinaryUser(Sandbox):
    user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}

    def setUp(self):
        super().setUp()
        # A copy, as the checkout may lie where that user cannot read.
        home = self.folder / ".arena"
        for part in ("libexec", "include"):
            shutil.copytree(arena.BUILD / part, home / part)
        self.enterContext(mock.patch.object(arena, "TANKYARD", shutil.copy(arena.TANKYARD, home)))
        self.folder.chmod(0o777)
        self.env["PATH"] = "/usr/bin:/bin"


class WithoutLandlock(ZooTest):
    def test_it_refuses_and_names_the_flag(self):
        command = [FIXTURES / "without_landlock", arena.TANKYARD, "battle", "fire", "hunter", "--rounds", "1"]
        refusal = subprocess.run(command, capture_output=True, text=True, env=self.env)
        self.assertEqual((refusal.returncode, refusal.stdout), (1, ""))
        self.assertRegex(refusal.stderr, "Landlock.*--trusted")
        self.assertEqual(subprocess.run([*command, "--trusted"], capture_output=True, env=self.env).returncode, 0)


if __name__ == "__main__":
    unittest.main()
