#include "support/text.hpp"

#include "harness/catch.hpp"

namespace tankyard::arena {
namespace {

TEST_CASE("valid UTF-8 is printable, and every other byte is escaped") {
    CHECK(printable("Zoë 戦車 \U0001f600 \U0010ffff") == "Zoë 戦車 \U0001f600 \U0010ffff");
    CHECK(printable("\xc3") == R"(\xc3)");
    CHECK(printable("\xe2\x82!") == R"(\xe2\x82!)");
    CHECK(printable("\x80\xff") == R"(\x80\xff)");
    CHECK(printable("\xc0\xaf\xe0\x80\xaf") == R"(\xc0\xaf\xe0\x80\xaf)");  // Overlong.
    CHECK(printable("\xed\xa0\x80") == R"(\xed\xa0\x80)");                  // A surrogate.
    CHECK(printable("\xf4\x90\x80\x80") == R"(\xf4\x90\x80\x80)");          // Beyond Unicode.
    CHECK(printable("\xc2\x9b") == R"(\xc2\x9b)");                          // A control character.
}

TEST_CASE("text is measured and cut by whole characters") {
    CHECK(display_width("Zoë 戦車") == 8);
    CHECK(shortened("戦車", 4) == "戦...");
}

}  // namespace
}  // namespace tankyard::arena
