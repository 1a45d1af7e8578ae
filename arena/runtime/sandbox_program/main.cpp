// tankyard-sandbox: the program that other people's code runs in. It holds nothing of the referee's.
#include <csignal>
#include <cstdio>
#include <vector>

#include "runtime/sandbox_program/modes.hpp"
#include "system/parent.hpp"

int main(int argc, char** argv) try {
    using namespace tankyard::arena;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() < 5) {
        std::fputs("This program is part of tankyard, which starts it when it needs it.\n", stderr);
        return 2;
    }
    const std::string& mode = words[1];
    end_with_parent(words[0], mode == "tool" ? SIGTERM : SIGKILL);
    if (mode == "bots") serve_bots(std::span(words).subspan(2));
    if (mode == "jvm") become_jvm(std::span(words).subspan(2));
    return supervise_tool(std::span(words).subspan(2));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
