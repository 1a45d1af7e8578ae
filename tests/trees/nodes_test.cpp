// Each node's table of outcomes. stage.hpp explains the notation.
#include "harness/catch.hpp"
#include "stage.hpp"

namespace {

/// `tag` may carry attributes; each word of `children` is the script of a, b, c and d in turn.
std::string played(const std::string& tag, const std::string& children, std::string_view steps) {
    std::string body = "<" + tag + ">";
    char name = 'a';
    for (size_t at = 0; at < children.size(); ++name) {
        const size_t end = std::min(children.find(' ', at), children.size());
        body += std::string("<") + name + " is='" + children.substr(at, end - at) + "'/>";
        at = end + 1;
    }
    return stage::Stage(body + "</" + tag.substr(0, tag.find(' ')) + ">").play(steps);
}

}  // namespace

TEST_CASE("Sequence and Fallback resume at the running child, and rewind") {
    CHECK(played("Sequence", "S S", "..") == "AB=S AB=S");
    CHECK(played("Sequence", "S RS S", "..") == "AB=R bC=S");
    CHECK(played("Sequence", "S F S", "..") == "AB=F AB=F");
    CHECK(played("Sequence", "S R", ".hh.") == "AB=R !bh h AB=R");
    CHECK(played("Fallback", "F F", "..") == "AB=F AB=F");
    CHECK(played("Fallback", "F RF F", "..") == "AB=R bC=F");
    CHECK(played("Fallback", "F S F", "..") == "AB=S AB=S");
    CHECK(played("Fallback", "F R", ".h.") == "AB=R !bh AB=R");
}

TEST_CASE("SequenceWithMemory keeps its place until its end, or a new round") {
    CHECK(played("SequenceWithMemory", "S FS", "...") == "AB=F B=S AB=S");
    CHECK(played("SequenceStar", "S FS", "...") == "AB=F B=S AB=S");
    CHECK(played("SequenceWithMemory", "S R", ".h.") == "AB=R !bh B=R");
    CHECK(played("SequenceWithMemory", "S F", ".r.") == "AB=F r AB=F");
}

TEST_CASE("Reactive controls start from the first child, and halt a later one that was running") {
    CHECK(played("ReactiveSequence", "S RS", "..") == "AB=R Ab=S");
    CHECK(played("ReactiveSequence", "SF R", "..") == "AB=R A!b=F");
    CHECK(played("ReactiveSequence", "SRS S R", "...") == "ABC=R A!c=R aBC=R");
    CHECK(played("ReactiveFallback", "F RF", "..") == "AB=R Ab=F");
    CHECK(played("ReactiveFallback", "FS R", "..") == "AB=R A!b=S");
    CHECK(played("ReactiveFallback", "FRF F R", "...h") == "ABC=R A!c=R aBC=R !ch");
}

TEST_CASE("Parallel decides after each child, and halts the rest") {
    CHECK(played("Parallel", "S RS RRS", "....") == "ABC=R bc=R c=S ABC=S");
    CHECK(played("Parallel", "R RF R", "..") == "ABC=R ab!a!c=F");
    CHECK(played("Parallel", "F S", ".") == "A=F");
    CHECK(played("Parallel success_count='1'", "R S S", ".") == "AB!a=S");
    CHECK(played("Parallel success_count='-2' failure_count='2'", "F S S", ".") == "ABC=S");
    CHECK(played("Parallel success_count='1' failure_count='-1'", "F RF", "..") == "AB=R b=F");
    CHECK(played("Parallel success_count='2' failure_count='3'", "F F R", ".") == "AB=F");
    CHECK(played("Parallel", "S R", ".h.") == "AB=R !bh AB=R");
}

TEST_CASE("A Parallel whose count comes to 0 is decided after its first child") {
    CHECK(played("Parallel success_count='0'", "R R", ".") == "A!a=S");
    CHECK(played("Parallel success_count='-3'", "F R", ".") == "A=S");
    CHECK(played("Parallel failure_count='0'", "R R", ".") == "A!a=F");
}

TEST_CASE("A skipped child is no failure") {
    CHECK(played("Parallel success_count='2'", "-S RS", "..") == "AB=R Ab=S");
    CHECK(played("Parallel failure_count='-1' success_count='1'", "- F", ".") == "AB=R");
    CHECK(played("Parallel", "- -", ".") == "AB=S");
    CHECK(played("Parallel success_count='1'", "- -", ".") == "AB=-");
    CHECK(played("ParallelAll max_failures='-1'", "- F", ".") == "AB=S");
    CHECK(played("ParallelAll", "- -", ".") == "AB=-");
    CHECK(played("IfThenElse", "- S S", ".") == "A=-");
    CHECK(played("WhileDoElse", "S- R R", "..") == "AB=R A!b=-");
}

TEST_CASE("ParallelAll waits for every child") {
    CHECK(played("ParallelAll", "F RS", "..") == "AB=R b=F");
    CHECK(played("ParallelAll", "S S", ".") == "AB=S");
    CHECK(played("ParallelAll max_failures='2'", "F S", ".") == "AB=S");
    CHECK(played("ParallelAll max_failures='-1'", "F FS", "..") == "AB=F AB=S");
    CHECK(played("ParallelAll", "FS RS", ".h.") == "AB=R !bh AB=S");
}

TEST_CASE("IfThenElse asks once, and WhileDoElse on every tick") {
    CHECK(played("IfThenElse", "SF RS F", "...") == "AB=R b=S AC=F");
    CHECK(played("IfThenElse", "RF S", "..") == "A=R a=F");
    CHECK(played("IfThenElse", "SF R S", ".h.") == "AB=R !bh AC=S");
    CHECK(played("WhileDoElse", "SSFS R R", "....") == "AB=R Ab=R A!bC=R A!cB=R");
    CHECK(played("WhileDoElse", "SF R", "..") == "AB=R A!b=F");
    CHECK(played("WhileDoElse", "SR R", "..h") == "AB=R A=R !a!bh");
}

TEST_CASE("Decorators that change a result") {
    CHECK(played("Inverter", "RSF", "...") == "A=R a=F A=S");
    CHECK(played("ForceSuccess", "RSF", "...") == "A=R a=S A=S");
    CHECK(played("ForceFailure", "RSF", "...") == "A=R a=F A=F");
    CHECK(played("KeepRunningUntilFailure", "RSF", "...") == "A=R a=R A=F");
    CHECK(played("AlwaysSuccess", "", ".") == "=S");
    CHECK(played("AlwaysFailure", "", ".") == "=F");
}

TEST_CASE("Repeat and Retry make one try a tick, and a finish or a halt clears the count") {
    CHECK(played("Repeat num_cycles='2'", "RS", ".....") == "A=R a=R A=S A=R A=S");
    CHECK(played("Repeat num_cycles='2'", "SFS", "....") == "A=R A=F A=R A=S");
    CHECK(played("Repeat num_cycles='2'", "S", ".h..") == "A=R h A=R A=S");
    CHECK(played("Repeat num_cycles='0'", "F", ".") == "=S");
    CHECK(played("Repeat num_cycles='-1'", "S", "...") == "A=R A=R A=R");
    CHECK(played("RetryUntilSuccessful num_attempts='2'", "F", "....") == "A=R A=F A=R A=F");
    CHECK(played("RetryUntilSuccessful num_attempts='2'", "FSF", "...") == "A=R A=S A=R");
    CHECK(played("RetryUntilSuccessful num_attempts='2'", "F", ".h..") == "A=R h A=R A=F");
    CHECK(played("RetryUntilSuccessful num_attempts='-1'", "F", "...") == "A=R A=R A=R");
}

TEST_CASE("RunOnce runs to its first finish, and is then passed over") {
    CHECK(played("RunOnce", "RS", "...r.") == "A=R a=S =- r A=S");
    CHECK(played("RunOnce", "RS", ".h.") == "A=R !ah A=S");
    CHECK(played("RunOnce then_skip='false'", "FS", "..") == "A=F =F");
    const auto before_b = [](const std::string& control) {
        return stage::Stage("<" + control + "><RunOnce><a is='S'/></RunOnce><b is='S'/></" + control + ">")
            .play("..");
    };
    CHECK(before_b("Sequence") == "AB=S B=S");
    CHECK(before_b("ReactiveSequence") == "AB=S B=S");
    CHECK(before_b("Parallel") == "AB=S B=S");
    CHECK(before_b("Fallback") == "A=S B=S");
    CHECK(before_b("ReactiveFallback") == "A=S B=S");
}

TEST_CASE("Timers count turns, and a finish or a halt re-arms them") {
    CHECK(played("Timeout turns='2'", "R", "....") == "A=R a=R !a=F A=R");
    CHECK(played("Timeout turns='2'", "RSR", ".....") == "A=R a=S A=R a=R !a=F");
    CHECK(played("Timeout turns='2'", "R", "..h..") == "A=R a=R !ah A=R a=R");
    CHECK(played("Timeout turns='0'", "RRS", "...") == "A=R a=R a=S");
    CHECK(played("Timeout msec='0'", "RF", "..") == "A=R a=F");
    CHECK(played("Delay turns='2'", "RF", ".....") == "=R =R A=R a=F =R");
    CHECK(played("Delay turns='2'", "S", "..h...") == "=R =R h =R =R A=S");
    CHECK(played("Sleep turns='2'", "", "....") == "=R =R =S =R");
    CHECK(played("Sleep turns='2'", "", "..h...") == "=R =R h =R =R =S");
    CHECK(played("Sleep turns='0'", "", ".") == "=S");
}

TEST_CASE("Milliseconds become turns at 30 a second, rounded up") {
    CHECK(played("Sleep msec='100'", "", "....") == "=R =R =R =S");
    CHECK(played("Timeout msec='1'", "R", "..") == "A=R !a=F");
    CHECK(played("Delay delay_msec='34'", "S", "...") == "=R =R A=S");
    CHECK(played("Sleep msec='0' turns='1'", "", "..") == "=R =S");
}

TEST_CASE("Cooldown rests after its child has done something") {
    CHECK(played("Cooldown turns='2'", "S", "....") == "A=S =F =F A=S");
    CHECK(played("Cooldown turns='2'", "FS", "..") == "A=F A=S");
    CHECK(played("Cooldown turns='1'", "RFS", "....") == "A=R a=F =F A=S");
    CHECK(played("Cooldown turns='1'", "R", ".h..") == "A=R !ah =F A=R");
    CHECK(played("Cooldown turns='9'", "R", ".r.") == "A=R !ar A=R");
}

TEST_CASE("RandomFallback draws every order evenly, and holds it while it runs") {
    stage::Stage failing("<RandomFallback><a is='F'/><b is='F'/><c is='F'/></RandomFallback>");
    std::map<std::string, int> orders;
    for (int i = 0; i < 1200; ++i) ++orders[failing.play(".")];
    CHECK(orders.size() == 6);
    for (const auto& [order, count] : orders) CHECK(std::abs(count - 200) < 50);

    const std::string running = played("RandomFallback", "RRS RRS", "...");
    CHECK((running == "A=R a=R a=S" || running == "B=R b=R b=S"));
    CHECK(played("RandomFallback", "S S S", "........") == played("RandomFallback", "S S S", "........"));
}

TEST_CASE("A halt reaches the leaves through every level, and shows in the statuses") {
    stage::Stage stage(
        "<ReactiveFallback><a is='FR'/><Inverter><Parallel><b/><c "
        "is='S'/><Sequence><d/></Sequence></Parallel>"
        "</Inverter></ReactiveFallback>");
    CHECK(stage.play("..") == "ABCD=R A!b!d=R");
    std::string shown;
    for (const auto& place : stage.tree->places()) shown += "-RSFH"[stage.tree->shown(*place.node)];
    CHECK(shown == "RRHHH-HH");
}
