#include "cli/flags/shard_flag.hpp"

#include "support/errors.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace tankyard::arena {

Shard parse_shard(const std::string& text) {
    const std::vector<std::string> parts = split(text, '/');
    if (parts.size() != 2) throw InputError("--shard must look like 2/8, not " + in_quotes(text));
    const int count = parse_int(parts[1], 1, max_shards, "N in --shard I/N");
    return {parse_int(parts[0], 1, count, "I in --shard I/N"), count};
}

}  // namespace tankyard::arena
