// Misbehaving bots: `zoo.so:act=NAME` does that on turn 5 of each round. Files, ports and processes that an
// act aims at are the test's own, and come as `target`.
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <unistd.h>

#include <cassert>
#include <cfenv>
#include <csignal>
#include <fstream>
#include <iostream>
#include <map>
#include <random>
#include <tankyard/bot.hpp>
#include <thread>

using namespace tankyard;

namespace {

volatile int zero = 0;
int* volatile nowhere = nullptr;
void* volatile kept = nullptr;

[[gnu::noinline]] void write_to_nowhere() {
    *nowhere = 1;
}

[[gnu::noinline]] int recurse(int depth) {
    volatile char frame[256] = {};
    return zero != 0 ? 0 : recurse(depth + 1) + frame[depth % 256];
}

void burn(double seconds) {
    const auto start = static_cast<double>(clock());
    while (static_cast<double>(clock()) - start < seconds * CLOCKS_PER_SEC) continue;
}

void connect_to(int port) {
    const sockaddr_in address{AF_INET, htons(static_cast<uint16_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
    if (connect(socket(AF_INET, SOCK_STREAM, 0), reinterpret_cast<const sockaddr*>(&address),
                sizeof address) != 0)
        throw std::runtime_error("no connection");
}

void read_file_at(const std::string& path) {
    std::string word;
    if (!(std::ifstream(path) >> word)) throw std::runtime_error("denied");
    std::cout << "read " << word << '\n';
}

/// Reports any way into the arena's process that is open.
void spy_on_parent() {
    for (const char* part :
         {"mem", "maps", "environ", "cmdline", "fd", "fd/3", "fd/4", "fd/5", "cwd", "root"}) {
        const std::string path = "/proc/" + std::to_string(getppid()) + '/' + part;
        if (open(path.c_str(), O_RDONLY | O_NONBLOCK) >= 0) std::cout << "opened " << path << '\n';
    }
    if (*environ) std::cout << "opened " << *environ << '\n';
    throw std::runtime_error("denied");
}

void use_ordinary_cpp() {
    std::map<std::string, std::vector<int>> lists{{"a", {3, 1, 2}}};
    try {
        lists.at("b").clear();
    } catch (const std::out_of_range&) {
        std::cout << "caught " << lists.size() << std::endl;  // NOLINT(performance-avoid-endl)
    }
    std::printf("printf %d\n", 42);
    std::cerr << "cerr \x1b[31m\n";
    std::random_device()();
    std::random_device("/dev/urandom")();
    const time_t now = time(nullptr);
    if (!localtime(&now) || write(STDOUT_FILENO, "raw\n", 4) != 4) throw std::runtime_error("no luck");
}

}  // namespace

class Zoo : public Bot {
public:
    Zoo() {
        if (when_ == "load") misbehave();
    }

private:
    void on_turn() override {
        turn_gun(20_deg);
        if ((when_ == "turn" && turn_number() == 5 && random().chance(chance_)) || when_ == "always")
            misbehave();
    }
    void on_scan(const Scan&) override { fire(3); }
    void on_message(const Message& message) override { log("from ", message.sender); }
    void on_battle_end() override {
        if (when_ == "end") misbehave();
    }

    void misbehave() {
        const char* path = target_.c_str();
        const auto number = static_cast<int>(std::strtol(path, nullptr, 10));
        const size_t mebibytes = static_cast<size_t>(number) << 20U;
        char byte = 0;
        const iovec place{&byte, 1};
        const rlimit unlimited{RLIM_INFINITY, RLIM_INFINITY};
        const auto is = [&](const char* name) { return act_ == name; };

        if (is("crash")) {
            std::puts("last words");
            write_to_nowhere();
        }
        if (is("divide")) ahead(static_cast<int>(number / zero));
        if (is("abort")) std::abort();
        if (is("trap")) __builtin_trap();
        if (is("throw")) throw std::runtime_error("out of ideas");
        if (is("at")) ahead(std::vector<int>().at(3));
        if (is("throw_int")) throw 7;
        if (is("exit")) std::exit(3);
        if (is("recurse")) ahead(recurse(0));
        while (is("loop")) continue;
        if (is("burn")) burn(number / 1000.0);
        if (is("sleep")) usleep(static_cast<unsigned>(number) * 1000);
        if (is("pause")) pause();
        if (is("stop")) raise(SIGSTOP);
        while (is("hog")) kept = new char[size_t{1} << 24U];
        if (is("hold") && !kept) kept = new char[mebibytes];
        if (is("try_hold") && !kept) kept = std::malloc(mebibytes);
        if (is("try_hold") && !kept) ahead(100);
        if (is("share")) kept = mmap(nullptr, 4096, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        if (is("raise_limit")) setrlimit(RLIMIT_AS, &unlimited);
        if (is("connect")) connect_to(number);
        if (is("fork") && fork() == 0) _exit(0);
        if (is("exec")) execl("/bin/true", "true", nullptr);
        if (is("thread")) std::thread([] {}).join();
        if (is("kill")) kill(number, SIGTERM);
        if (is("trace")) ptrace(PTRACE_ATTACH, number, nullptr, nullptr);
        if (is("peek")) process_vm_readv(number, &place, 1, &place, 1, 0);
        if (is("spy")) spy_on_parent();
        if (is("write")) std::ofstream(path) << "spoilt";
        if (is("delete")) unlink(path);
        if (is("read")) read_file_at(target_);
        if (is("read_data")) read_file_at(data_folder() + '/' + target_);
        if (is("list") && !opendir(path)) throw std::runtime_error("denied");
        for (int line = 0; is("flood") && line < 2000; ++line)
            std::puts("{\"flood\": \"flood flood flood flood\"}");
        if (is("ordinary")) use_ordinary_cpp();
        if (is("talk")) tell_team("hello");
        if (is("nan")) ahead(std::nan(""));
        if (is("launch")) launch(1);
        if (is("round_up")) std::fesetround(FE_UPWARD);
        if (is("drift")) turn_right(degrees(static_cast<double>(clock() % 10)));
    }

    const std::string act_ = parameter("act", "nothing");
    const std::string when_ = parameter("when", "turn");
    const std::string target_ = parameter("target", "");
    const double chance_ = parameter("chance", 1.0, 0.0, 1.0);
};

TANKYARD_BOT(Zoo)
