// tankyard-env: plays the battles of one Python environment, so that nothing of the arena's or a bot's runs
// in the interpreter. It ends when its standard input does.
#include <sys/stat.h>

#include <thread>

#include "cli/arguments/command_line.hpp"
#include "cli/arguments/play_flags.hpp"
#include "cli/arguments/rule_flags.hpp"
#include "python/server/server.hpp"
#include "runner/admission.hpp"
#include "support/errors.hpp"
#include "support/numbers.hpp"
#include "system/descriptor.hpp"
#include "system/log.hpp"
#include "system/machine.hpp"

namespace tankyard::arena {
namespace {

class ServeCommand : public Command {
public:
    Help help() const override { return {"env", "Play the battles of a Python environment", {}}; }

    void declare(Arguments& arguments) override {
        using Text = const std::string&;
        arguments.positionals("BOT", "The opponents", bots_);
        arguments.option("--exchange", "FD", "The shared memory",
                         [this](Text text) { memory_ = parse_int(text, 0, INT_MAX, "--exchange"); });
        arguments.option("--threads", "N", "Threads to play on",
                         [this](Text text) { options_.jobs = parse_int(text, 1, 1024, "--threads"); });
        rules_.declare(arguments, "10");
        declare_limit_flags(arguments, options_);
    }

    int run() override {
        struct stat memory{};
        if (fstat(memory_, &memory) != 0)
            throw InputError("this program is part of the Python package, which starts it when it needs it");
        const SharedMapping shared(Descriptor(memory_).get(), static_cast<size_t>(memory.st_size));
        const python::Shape shape = reinterpret_cast<const python::Header*>(shared.bytes())->shape;

        BattleRules defaults;
        defaults.rounds = 10;
        const BattleRules rules = rules_.resolve(defaults, {"learner"}).rules;
        // A battle's actions are kept until it ends.
        constexpr int most_rounds = 1000;
        if (rules.rounds > most_rounds) throw InputError("--rounds must be from 1 to 1000 in an environment");

        const std::stop_source stop;
        std::thread([stop]() mutable {
            char byte = 0;
            while (read(STDIN_FILENO, &byte, 1) < 0 && errno == EINTR) continue;
            stop.request_stop();
        }).detach();
        const python::Matchmaker matchmaker(
            shape, rules,
            bots_.empty() ? std::vector<EntrantPtr>() : admit_bots(bots_, options_, stop.get_token()));
        python::serve({shared.bytes(), shape}, matchmaker, options_, stop.get_token());
        return 0;
    }

private:
    std::vector<std::string> bots_;
    int memory_ = -1;
    RuleFlags rules_;
    PlayOptions options_;
};

}  // namespace

}  // namespace tankyard::arena

int main(int argc, char** argv) try {
    tankyard::arena::ServeCommand command;
    tankyard::arena::CommandLine(command).parse({argv + 1, argv + argc});
    return command.run();
} catch (const tankyard::arena::Stopped&) {
    return 0;
} catch (const std::exception& error) {
    using namespace tankyard::arena;
    const bool is_input = dynamic_cast<const InputError*>(&error) != nullptr;
    log_error(error.what() + (is_input ? "" : limits_behind(error)));
    return is_input ? 2 : 1;
}
