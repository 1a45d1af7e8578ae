// Careless bots: `careless.cpp:habit=NAME` drives by a number that it gets in that way. The tests compile it
// as a user would. It is wrong on purpose, so no linter reads it.
#include <sys/time.h>
#include <unistd.h>

#include <chrono>
#include <clocale>
#include <cstring>
#include <ctime>
#include <functional>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <random>
#include <set>
#include <sstream>
#include <tankyard/bot.hpp>
#include <unordered_map>
#include <unordered_set>

#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wuse-after-free"
#pragma GCC diagnostic ignored "-Wdangling-pointer"

using namespace tankyard;

struct Wave {
    Wave() {}
    double size;
    int hits;
};

struct alignas(64) AlignedWave : Wave {};

struct Commas : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
};

[[gnu::noinline]] int sum_of(const int* values, int count) {
    unsigned sum = 0;
    for (int i = 0; i < count; ++i) sum += static_cast<unsigned>(values[i]);
    return static_cast<int>(sum % 1000);
}

int global_anchor;

class Careless : public Bot {
public:
    Careless() {
        if (habit == "srand_time") srand(time(nullptr));
        if (habit == "srand_this") srand(reinterpret_cast<uintptr_t>(this));
        if (habit == "srand_pid") srand(time(nullptr) ^ getpid());
        if (habit == "srand_clock") srand(clock());
        if (habit == "srand_global") srand(reinterpret_cast<uintptr_t>(&global_anchor) >> 12);
        if (habit == "strtok") strtok(route, ",");
        if (habit == "setlocale" && random().chance(0.5)) setlocale(LC_ALL, "C.UTF-8");
        if (habit == "cpp_locale" && random().chance(0.5))
            std::locale::global(std::locale(std::locale(), new Commas));
    }

private:
    Script run() override {
        int laps;
        while (true) {
            const unsigned knob =
                (habit == "script_local" ? static_cast<unsigned>(laps++) * 7 : number()) % 97;
            co_await (ahead(40 + knob) && turn_right(degrees(20 + knob)));
        }
    }
    void on_turn() override { turn_radar(45_deg); }
    void on_scan(const Scan& enemy) override { aim_and_fire(enemy.direction, 2); }

    template <class Waves>
    unsigned oldest_of(Waves& waves, size_t kept) {
        do {
            auto* wave = new std::remove_pointer_t<typename Waves::key_type>;
            wave->size = random().uniform(0, 90);
            waves.insert(wave);
        } while (waves.size() <= kept);
        auto* first = *waves.begin();
        const double size = first->size;
        waves.erase(first);
        delete first;
        return static_cast<unsigned>(size);
    }

    [[gnu::noinline]] void keep_a_local() {
        volatile int deep[200];
        deep[0] = turn_number();
        kept = deep;
    }

    unsigned number() {
        using namespace std::chrono;
        const auto is = [&](const char* name) { return habit == name; };
        if (habit.starts_with("srand_")) return rand();
        if (is("member")) return ++shots;
        if (is("new_array")) return sum_of(counts, 31) + ++counts[random().integer(0, 30)];
        if (is("largest"))
            return ++counts[random().integer(0, 30)], std::max_element(counts, counts + 31) - counts;
        if (is("new_object")) return std::unique_ptr<Wave>(new Wave)->hits++ + 5;
        if (is("malloc")) return sum_of(static_cast<int*>(malloc(400)), 100);
        if (is("large_array")) return sum_of(std::unique_ptr<int[]>(new int[2'000'000]).get(), 5000);
        if (is("realloc")) {
            grown = static_cast<int*>(realloc(grown, ++grown_count * 40));
            return sum_of(grown, grown_count * 10) + (grown[grown_count] = turn_number());
        }
        if (is("local")) {
            int bins[64];
            bins[random().integer(0, 63)] += 3;
            return sum_of(bins, 64);
        }
        if (is("local_object")) {
            Wave wave;
            return sum_of(&wave.hits, 1);
        }
        if (is("past_the_end")) {
            seen.push_back(turn_number());
            return seen[seen.size()] + seen.back();
        }
        if (is("reserved")) {
            std::vector<int> bins;
            bins.reserve(50);
            return sum_of(bins.data(), 50);
        }
        if (is("dangling")) {
            seen.push_back(turn_number());
            const int& first = seen.front();
            seen.resize(seen.size() + 3);
            return first;
        }
        if (is("pointer_set")) return oldest_of(sorted, 5);
        if (is("aligned")) return oldest_of(aligned, 5);
        if (is("set_on_one_path")) {
            int step;
            if (turn_number() % 1000 == 999) step = 3;
            return step;
        }
        if (is("stale_reference")) {
            const int last = kept ? *kept : 0;
            keep_a_local();
            return last;
        }
        if (is("pointer_hash")) return oldest_of(hashed, 500);
        if (is("address")) return reinterpret_cast<uintptr_t>(counts) % 97;
        if (is("time")) return time(nullptr) + system_clock::now().time_since_epoch().count() / 100'000;
        if (is("time_of_day")) {
            timeval now;
            gettimeofday(&now, nullptr);
            return now.tv_usec / 100 + localtime(&now.tv_sec)->tm_hour;
        }
        if (is("think")) {
            unsigned tries = 0;
            for (const auto start = high_resolution_clock::now(); high_resolution_clock::now() - start < 2ms;)
                ++tries;
            return tries;
        }
        if (is("random_device")) return std::mt19937(std::random_device()())();
        if (is("steady_clock")) return steady_clock::now().time_since_epoch().count();
        if (is("late_clock")) return round_number() == 2 ? steady_clock::now().time_since_epoch().count() : 9;
        if (is("strtok")) {
            const char* leg = strtok(nullptr, ",");
            return leg ? atoi(leg) : 0;
        }
        if (is("setlocale")) return MB_CUR_MAX * 11;
        if (is("cpp_locale")) {
            double value = 0;
            std::istringstream("2,5") >> value;
            return static_cast<unsigned>(value * 20);
        }
        return 9;
    }

    const std::string habit = parameter("habit", "none");
    unsigned shots;
    int* counts = new int[31];
    int* grown = nullptr;
    int grown_count = 0;
    std::vector<int> seen;
    std::set<Wave*> sorted;
    std::set<AlignedWave*> aligned;
    std::unordered_set<Wave*> hashed;
    const volatile int* kept = nullptr;
    char route[40] = "0,10,80,30,60,5,70,20,90,40";
};

TANKYARD_BOT(Careless)
