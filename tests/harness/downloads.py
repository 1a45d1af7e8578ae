"""Entries that are quick to compile, and zips of them."""

import io
import zipfile

from arena import SAMPLES, SOURCE

C_BOT = (SOURCE / "tests/runtime/zoo/plain.c").read_text()
# It needs distance() from another file.
HALF_A_BOT = "double distance(void);\n#define ALSO orders->given |= 1, orders->distance = distance()\n" + C_BOT
OTHER_HALF = "double distance(void) { return 100; }\n"
BROKEN = "int secret_sauce = ;\n" + C_BOT
TREE = '<root BTCPP_format="4"><BehaviorTree ID="Main"><Patrol/></BehaviorTree></root>'
QUICK = ["--rounds", 1, "--battles", 1, "--seed", 5, "--inactivity", 20]


def sample(name):
    return (SAMPLES / f"{name}.so").read_bytes()


def zipped(files):
    """The bytes of a zip of {name or ZipInfo: content}."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()
