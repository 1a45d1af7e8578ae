#include "python/server/episode_replay.hpp"

#include "cli/arguments/output_files.hpp"
#include "core/replay/file.hpp"
#include "core/replay/recorder.hpp"
#include "support/errors.hpp"
#include "system/files.hpp"

namespace tankyard::arena::python {
namespace {

/// Records the first rounds of a battle as a whole one.
class FirstRounds : public Recorder {
public:
    explicit FirstRounds(int rounds) : Recorder(false), rounds_(rounds) {}

    void on_start(const BattleSetup& setup, const Lineup& lineup) override {
        BattleSetup shorter = setup;
        shorter.rules.rounds = rounds_;
        Recorder::on_start(shorter, lineup);
    }

    void on_round_end(const Battle& battle) override {
        Recorder::on_round_end(battle);
        flush();
        if (battle.round_number() == rounds_) hash = battle.hash();
    }

    std::string bytes = replay_preamble();
    /// Set once those rounds have ended. What follows is left out.
    std::optional<uint64_t> hash;

private:
    void write_block(std::string_view block) override {
        if (!hash) bytes += framed_block(block);
    }

    int rounds_;
};

}  // namespace

void save_replay(const BattleLog& log, EpisodeEnd end, const PlayOptions& options,
                 const std::filesystem::path& file, const std::stop_token& stop) {
    require_output_file(file, Output::replay);
    FirstRounds recorder(end.round);
    PlayOptions apart = options;
    apart.batch = 1;
    BattleDriver driver(apart, stop);
    LearnerBattle play(driver, log, &recorder);
    while (!recorder.hash) {
        play.call();
        if (play.wants_action()) break;
        driver.hand_off();
        play.advance();
    }
    if (recorder.hash != end.hash) {
        throw InputError(
            "the episode cannot be saved, since an opponent played differently the second time; `tankyard "
            "check BOT` tells whether a bot repeats from a seed");
    }
    write_file(file, recorder.bytes);
}

}  // namespace tankyard::arena::python
