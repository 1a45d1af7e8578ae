// made-up-rumble DB ENTRANTS BATTLES: schedules a round robin and stores made-up results for it.
#include "made_up.hpp"
#include "support/numbers.hpp"
#include "system/log.hpp"
#include "tournament/store/battle_writer.hpp"

int main(int argc, char** argv) {
    using namespace tankyard::arena;
    try {
        if (argc != 4) throw InputError("usage: made-up-rumble DB ENTRANTS BATTLES");
        Pairings pairings;
        pairings.battles = parse_int(argv[3], 1, max_battles_per_pairing, "BATTLES");
        Scoreboard scoreboard(made_up_plan(parse_unsigned(argv[2], 2, max_entrants, "ENTRANTS"), pairings));
        Database database(argv[1], Database::Access::write);
        PlanIds ids;
        database.transact([&] { ids = database.set_plan(scoreboard.plan()); });
        database.share();
        const Stage& stage = *scoreboard.schedule().stage();
        BattleInserter inserter(database, ids, stage.size());
        BattleWriter writer(database, [&](const StoredBattle& battle) { inserter.add(battle); }, {});
        for (uint64_t index = 0; index < stage.size(); ++index) {
            const ScheduledBattle scheduled = stage.at(index);
            BattleResult result = made_up_result(scoreboard.plan(), scheduled, 300);
            scoreboard.record(scheduled, result);
            writer.add({index + 1, scheduled, std::move(result)});
        }
        writer.finish();
        return 0;
    } catch (const std::exception& error) {
        log_error(error.what());
        return 1;
    }
}
