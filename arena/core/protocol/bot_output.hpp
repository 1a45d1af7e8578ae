#pragma once

#include <functional>

#include "core/protocol/failure.hpp"
#include "core/protocol/outcome.hpp"
#include "core/referee/observer.hpp"

namespace tankyard::arena {

struct DeclaredParameter {
    std::string name;
    std::string default_value;
    /// Completes "must be".
    std::string allowed;
    bool refused = false;
};

/// What a bot said of itself as it loaded. The text is printable.
struct Introduction {
    std::string abi_version;
    bool droid = false;
    std::vector<DeclaredParameter> parameters;
    /// Counts only for one of Robocode's robots.
    bool plain_robot = false;
};

struct OutputOptions {
    /// Whether what bots print becomes ConsoleLines.
    bool show_printed = false;
    /// Whether the data that they hand back is kept.
    bool keep_saved = false;
    /// For the message when one runs out.
    uint64_t memory_limit_bytes = 0;
    /// If it is set, it gets every line that bots log or print. Loading counts as the next round's turn 0.
    std::function<void(size_t seat, int round, int turn, const std::string& line)> on_log{};
    /// Whether the battle ends with warnings of the bots' slips.
    bool show_notes = false;
};

/// The lines of a TANKYARD_OUTPUT_LOG record, which has several if the bot printed them.
std::vector<std::string> lines_logged(const TankyardRecord& record);

/// Reads one bot's output over a battle, within limits.
class BotOutput {
public:
    BotOutput(std::string name, const OutputOptions& options) : name_(std::move(name)), options_(options) {}

    /// Takes well-formed records, all but messages. Gives the failure that they announce, if any.
    std::optional<Failure> read(detail::Records records, bool loading, std::vector<ConsoleLine>& lines);

    /// Tells the author of any order that the referee will ignore.
    void check(const TankyardOrders& orders, RuleSet rule_set, std::vector<ConsoleLine>& lines);

    /// At most once for each `text`, which must be a literal.
    void warn(const char* text, std::vector<ConsoleLine>& lines);

    const Introduction& introduction() const { return introduction_; }
    const std::optional<std::string>& saved() const { return saved_; }

private:
    void print(const TankyardRecord& record, std::vector<ConsoleLine>& lines);
    void introduce(const TankyardRecord& record);

    std::string name_;
    OutputOptions options_;
    Introduction introduction_;
    std::optional<std::string> saved_;
    size_t printed_lines_ = 0;
    size_t printed_bytes_ = 0;
    std::vector<const char*> warnings_;
};

}  // namespace tankyard::arena
