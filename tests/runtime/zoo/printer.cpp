// Prints once, after setting up the streams as `habit` says. With no habit it prints a turn later.
#include <clocale>
#include <cstdio>
#include <iomanip>
#include <iostream>
#include <locale>
#include <tankyard/bot.hpp>

class Printer : public tankyard::Bot {
    void on_turn() override {
        if (turn_number() == 1) set_up();
        if (turn_number() == (habit_.empty() ? 3 : 2)) std::cout << "third " << 1.0 / 3 << '\n';
    }

    void set_up() const {
        static char buffer[BUFSIZ];
        if (habit_ == "unsynced") std::ios::sync_with_stdio(false);
        if (habit_ == "fixed") std::cout << std::fixed << std::setprecision(2);
        if (habit_ == "muted") std::cout.setstate(std::ios::failbit);
        if (habit_ == "buffered") {
            std::setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
            std::puts("held");
        }
        if (habit_ == "utf8") {
            std::locale::global(std::locale("C.UTF-8"));
            std::wcout << L"caf\u00e9 " << std::mblen("\u20ac", 3) << L'\n';
        }
    }

    const std::string habit_ = tankyard::parameter("habit", "");
};

TANKYARD_BOT(Printer)
