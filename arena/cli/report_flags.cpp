#include "cli/report_flags.hpp"

#include <fstream>

#include "cli/rule_flags.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/log.hpp"
#include "support/text.hpp"

namespace tankyard::arena {
namespace {

/// A slip of the fingers must not put a report in place of a ladder's results.
bool holds_results(const std::filesystem::path& file, const std::filesystem::path& database) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (!database.empty() && fs::weakly_canonical(fs::absolute(file), ignored) ==
                                 fs::weakly_canonical(fs::absolute(database), ignored)) {
        return true;
    }
    if (!fs::is_regular_file(file, ignored)) return false;
    std::string start(15, '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    return start == "SQLite format 3";
}

}  // namespace

void ReportFlags::declare(Arguments& arguments) {
    arguments.section("Output");
    arguments.flag("--json", "Print JSON", json_);
    arguments.flag("--csv", "Print CSV", csv_);
    arguments.option(
        "--per", "WHAT", "Print CSV by bot (as --csv does), pair, battle (with ids) or round",
        [this](const std::string& text) {
            per_ = static_cast<Per>(parse_choice(text, {"bot", "pair", "battle", "round"}, "--per"));
        });
    arguments.option("--html", "FILE", "Also write a report for a browser", Arguments::store(html_));
}

void ReportFlags::check(const std::filesystem::path& database) const {
    if (json_ && (csv_ || per_)) throw InputError("give --json or CSV (--csv, --per), not both");
    if (needs_database() && database.empty()) {
        throw InputError("CSV by battle or round is read from a results database; add --db FILE");
    }
    if (!html_) return;
    require_writable(*html_);
    if (holds_results(*html_, database)) {
        throw InputError("--html would overwrite the database " + in_quotes(html_->string()) +
                         "; name another file");
    }
}

void ReportFlags::give(const Report& report, const Database* database) const {
    if (json_) {
        print(report_json(report));
    } else if (wants_table()) {
        print(report_text(report));
    } else {
        switch (per_.value_or(Per::bot)) {
            case Per::bot: write_standings_csv(report, print); break;
            case Per::pair: write_pairs_csv(report, print); break;
            case Per::battle: write_battles_csv(*database, print); break;
            case Per::round: write_rounds_csv(*database, print); break;
        }
        log_rejections(report.plan.rejected);
    }
    if (html_) write_file(*html_, report_html(report));
}

void log_rejections(const std::vector<Rejection>& rejected) {
    for (const Rejection& rejection : rejected)
        log_warning(rejection.name + " was rejected: " + rejection.reason);
}

}  // namespace tankyard::arena
