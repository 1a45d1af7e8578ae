#include "challenge/challenge.hpp"
#include "support/errors.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace tankyard::arena;
    for (const auto parse : {parse_challenge_toml, parse_challenge_rrc}) {
        try {
            const Challenge challenge =
                make_challenge(parse({reinterpret_cast<const char*>(data), size}, "fuzz"));
            for (size_t matchup = 0; matchup < challenge.matchups.size(); ++matchup) {
                challenge.battle(matchup, 0);
                flags_for(challenge.matchups[matchup].rules);
            }
        } catch (const InputError&) {
            continue;
        }
    }
    return 0;
}
