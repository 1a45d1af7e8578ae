// Pre- and post-conditions, and the nodes that use entries. stage.hpp explains the notation.
#include "harness/catch.hpp"
#include "stage.hpp"

namespace {

/// `body` after a script that counts the ticks in t, from 1.
std::string timed(const std::string& body, std::string_view steps) {
    return stage::Stage("<ReactiveFallback><ScriptCondition code='t := t + 1; false'/>" + body +
                        "</ReactiveFallback>")
        .play(steps);
}

}  // namespace

TEST_CASE("Script, ScriptCondition and Precondition") {
    CHECK(timed("<Script code='false'/>", ".") == "=S");
    CHECK(timed("<ScriptCondition code='t == 2'/>", "...") == "=F =S =F");
    CHECK(timed("<Precondition if='t == 2'><a is='RS'/></Precondition>", "....") == "=F A=R a=S =F");
    CHECK(timed("<Precondition if='t == 1'><a/></Precondition>", ".h.") == "A=R !ah =F");
    CHECK(timed("<Precondition if='t == 2' else='RUNNING'><a is='S'/></Precondition>", "..") == "=R A=S");
    CHECK(timed("<Precondition if='false' else='SUCCESS'><a/></Precondition>", ".") == "=S");
    CHECK(timed("<Sequence><Precondition if='false' else='SKIPPED'><a/></Precondition><b/></Sequence>",
                ".") == "B=R");
}

TEST_CASE("Pre-conditions are asked when a node starts, and _while on every tick") {
    CHECK(timed("<a is='RS' _skipIf='t > 1'/><b/>", "...") == "A=R a=S B=R");
    CHECK(timed("<a is='RF' _successIf='t > 1'/>", "...") == "A=R a=F =S");
    CHECK(timed("<a is='RS' _failureIf='t > 1'/>", "...") == "A=R a=S =F");
    CHECK(timed("<Sequence _while='t != 2'><a/></Sequence><b/>", "...") == "A=R !aB=R A!b=R");
    CHECK(timed("<a _skipIf='true' _successIf='t > 1' _failureIf='t > 2'/><b/>", "...") == "B=R !b=S B=R");
}

TEST_CASE("Post-conditions run once for each end") {
    const auto ends = [](const std::string& attributes, std::string_view steps) {
        stage::Stage stage("<a " + attributes +
                           " _post=\"x += 'p'\" _onSuccess=\"x += 's'\" _onFailure=\"x += 'f'\" "
                           "_onHalted=\"x := x + 'h'\"/>");
        stage.play(steps);
        return stage.text_of("x");
    };
    CHECK(ends("is='RSF'", "...") == "spfp");
    CHECK(ends("", ".hh") == "h");
    CHECK(ends("_successIf='true'", ".") == "sp");
    CHECK(ends("_skipIf='true'", ".").empty());
    CHECK(ends("_while='(n := n + 1) == 1'", "...") == "h");
}

TEST_CASE("A node that did not run says why") {
    stage::Stage stage(
        "<Fallback><Sequence><a _skipIf='1 >\n 0'/></Sequence><Precondition "
        "if='0'><b/></Precondition><c/></Fallback>");
    stage.play(".");
    std::vector<std::string> reasons;
    for (const auto& place : stage.tree->places()) {
        const char* reason = stage.tree->reason(*place.node);
        reasons.push_back("-RSFHK"[stage.tree->shown(*place.node)] + std::string(reason ? reason : ""));
    }
    CHECK(reasons == std::vector<std::string>{"R", "Kwhat is under it was skipped", "K_skipIf is true: 1 > 0",
                                              "Fits test is false: 0", "-", "R"});
}

TEST_CASE("A Switch follows its entry on every tick") {
    CHECK(timed("<Switch2 variable='{t}' case_1='1.0' case_2='3'><a/><b is='S'/><c/></Switch2>", "....") ==
          "A=R !aC=R !cB=S C=R");
    const std::string by_mood =
        "<Switch3 variable='{m}' case_1='calm' case_2='{t}' case_3='RED'><a/><b/><c/><d/></Switch3>";
    const auto after = [&](const std::string& setter) {
        return timed("<Sequence>" + setter + by_mood + "</Sequence>", ".");
    };
    CHECK(after("<SetBlackboard output_key='m' value='calm'/>") == "A=R");
    CHECK(after("<SetBlackboard output_key='m' value='{t}'/>") == "B=R");
    CHECK(after("<Script code='m := RED'/>") == "C=R");
    CHECK(after("<Script code='m := 1'/><UnsetBlackboard key='m'/>") == "D=R");
    CHECK_THROWS_WITH(timed("<Switch2 variable='1'><a/><b/></Switch2>", "."),
                      ContainsSubstring("Switch2 takes 3 children"));
}

TEST_CASE("One entry can feed ports of several types, whichever comes first") {
    stage::Stage stage(
        "<Sequence><RunOnce _skipIf='1'><Sleep turns='{n}'/></RunOnce><Script code='n := 1.6; twice := 2 * "
        "n'/><Sleep turns='{n}'/></Sequence>");
    CHECK(stage.play("...") == "=R =R =S");
    CHECK(stage.text_of("twice") == "3.2");
    CHECK(timed("<Sequence><Script code='n = 1'/><Sleep turns='{n}'/></Sequence>", "..") == "=R =S");
    CHECK(timed("<Sequence><SetBlackboard output_key='s' value='F'/><Script code='s += s'/><ScriptCondition "
                "code=\"s == 'FF'\"/></Sequence>",
                ".") == "=S");
    CHECK(timed("<Sequence><SetBlackboard output_key='n' value='21'/><ScriptCondition code='n * 2 == "
                "42'/></Sequence>",
                ".") == "=S");
}

TEST_CASE("TryCatch cleans up after a failure, and after a halt if asked") {
    CHECK(timed("<TryCatch><a is='S'/><b is='RS'/><c/></TryCatch>", "..") == "AB=R b=S");
    CHECK(timed("<TryCatch><a is='FS'/><b is='S'/><c is='RS'/></TryCatch>", "...") == "AC=R c=F AB=S");
    CHECK(timed("<TryCatch><a/><c/></TryCatch>", ".h") == "A=R !ah");
    CHECK(timed("<TryCatch catch_on_halt='true'><a/><c/></TryCatch>", ".h") == "A=R !aC!ch");
    CHECK(timed("<TryCatch catch_on_halt='true'><a is='F'/><c/></TryCatch>", ".h") == "AC=R !ch");
    CHECK_THROWS_WITH(timed("<TryCatch><a/></TryCatch>", "."), ContainsSubstring("at least 2 children"));
}

TEST_CASE("Async controls wait a turn after an instant child") {
    CHECK(timed("<AsyncSequence><a is='S'/><b is='RS'/><c is='S'/></AsyncSequence>", "....") ==
          "A=R B=R bC=S A=R");
    CHECK(timed("<AsyncFallback><a is='F'/><b is='S'/><c/></AsyncFallback>", "...") == "A=R B=S A=R");
}

TEST_CASE("A Loop gives its child each item") {
    stage::Stage stage(
        "<LoopInt queue='1; 2;30' value='{i}'><a is='RS' _onSuccess='sum := sum + i'/></LoopInt>");
    CHECK(stage.play(".....") == "A=R a=R A=R A=R =S");
    CHECK(stage.text_of("sum") == "33");
    CHECK(timed("<LoopString queue='x;y' if_empty='FAILURE'><a is='S'/></LoopString>", "...") ==
          "A=R A=R =F");
    CHECK(timed("<LoopDouble queue='1;2'><a is='F'/></LoopDouble>", ".") == "A=F");
    CHECK_THROWS_WITH(timed("<LoopInt queue='1;2.5'><a/></LoopInt>", "."),
                      ContainsSubstring("must be a whole number, not '2.5'"));
}

TEST_CASE("Nodes can wait for an entry to be written") {
    const std::string writer = "<ScriptCondition code='t == 2 || t == 4 ? (e := 1) : 0; false'/>";
    CHECK(timed(writer + "<WasEntryUpdated entry='e'/>", ".....") == "=F =S =F =S =F");
    CHECK(timed(writer + "<SkipUnlessUpdated entry='{e}'><a is='RS'/></SkipUnlessUpdated>", ".....") ==
          "=F A=R a=S A=S =F");
    CHECK(timed(writer + "<WaitValueUpdate entry='e'><a is='S'/></WaitValueUpdate>", "...") == "=R A=S =R");
}

TEST_CASE("In C++ a lambda may stand for a script") {
    using namespace tankyard::bt;
    Blackboard board;
    const auto mood = board.entry<int>("mood");
    std::string seen;
    Tree tree(switch_on(mood, {0, 1}, on_success([&] { ++*mood; }, always_success()),
                        skip_if([&] { return ++*mood > 0; }, always_success()),
                        on_failure(code(board, "mood = 0"), always_failure())));
    for (int i = 0; i < 4; ++i) seen += stage::letter_of(tree.tick());
    CHECK(seen == "S-FS");
}
