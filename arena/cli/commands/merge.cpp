#include "tournament/store/merge.hpp"

#include <fmt/format.h>

#include "cli/arguments/command.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/log.hpp"
#include "tournament/marking/stored_challenge.hpp"

namespace tankyard::arena {
namespace {

void warn_of_gaps(const MergeResult& result) {
    constexpr size_t most_listed = 20;
    for (size_t i = 0; i < std::min(most_listed, result.unfinished.size()); ++i) {
        const auto [number, missing, scheduled] = result.unfinished[i];
        log_warning(
            missing == scheduled
                ? fmt::format("shard {}/{} is missing; run it and merge again", number, result.shards)
                : fmt::format("shard {}/{} is missing {} of its {} battles; resume it and merge again",
                              number, result.shards, missing, scheduled));
    }
    if (result.unfinished.size() > most_listed) {
        log_warning(
            fmt::format("and {} more; --json lists them all", result.unfinished.size() - most_listed));
    }
    if (result.conflicts > 0) {
        log_warning(
            counted(result.conflicts, "battle") +
            " went differently in two files, as when a bot runs out of time; the first of each was kept");
    }
}

class MergeCommand : public Command {
public:
    Help help() const override {
        return {"merge",
                "Join the results databases of a tournament's or a challenge's shards",
                {"tankyard merge all.db shard-*.db"}};
    }

    void declare(Arguments& arguments) override {
        arguments.positional("OUT", "The database to make or add to", output_);
        arguments.positionals("IN", "Files from `tournament` or `challenge`, with `--shard I/N --db FILE`",
                              inputs_);
        arguments.flag("--require-all", "Exit with status 1 if any battle is still missing", require_all_);
        arguments.flag("--json", "Print JSON", json_);
    }

    int run() override {
        if (inputs_.empty())
            throw InputError("name the output and then the shards: tankyard merge OUT IN...");
        require_writable(output_);
        const auto merge = ends_with_challenge(Database(inputs_.front(), Database::Access::read))
                               ? merge_challenges
                               : merge_databases;
        const MergeResult result = merge(output_, {inputs_.begin(), inputs_.end()});
        warn_of_gaps(result);
        print(json_ ? merge_json(result)
                    : fmt::format("Added {}: {} has {} of {}.\n", counted(result.added, "battle"),
                                  in_quotes(output_), result.battles, result.scheduled));
        return require_all_ && !result.unfinished.empty() ? 1 : 0;
    }

private:
    std::string output_;
    std::vector<std::string> inputs_;
    bool require_all_ = false;
    bool json_ = false;
};

const Registered<MergeCommand> merge_command;

}  // namespace
}  // namespace tankyard::arena
