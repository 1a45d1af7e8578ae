#pragma once

#include "runner/outcome.hpp"
#include "runtime/native/failure.hpp"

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
};

/// Reads one bot's output over a battle, within limits.
class BotOutput {
public:
    BotOutput(std::string name, const PlayOptions& options) : name_(std::move(name)), options_(&options) {}

    /// Takes well-formed records, all but messages. Gives the failure that they announce, if any.
    std::optional<Failure> read(detail::Records records, bool loading, std::vector<Note>& notes);

    /// Tells the author of any order that the referee will ignore.
    void check(const TankyardOrders& orders, RuleSet rule_set, std::vector<Note>& notes);

    /// At most once for each `text`, which must be a literal.
    void warn(const char* text, std::vector<Note>& notes);

    const Introduction& introduction() const { return introduction_; }
    const std::optional<std::string>& saved() const { return saved_; }

private:
    void print(std::string_view text, std::vector<Note>& notes);
    void introduce(const TankyardRecord& record);

    std::string name_;
    const PlayOptions* options_;
    Introduction introduction_;
    std::optional<std::string> saved_;
    size_t printed_bytes_ = 0;
    std::vector<const char*> warnings_;
};

}  // namespace tankyard::arena
