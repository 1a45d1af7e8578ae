#include <fmt/format.h>

#include <algorithm>

#include "cli/flags/command.hpp"
#include "cli/terminal/interrupt.hpp"
#include "cli/terminal/json_text.hpp"
#include "loading/bot_files.hpp"
#include "support/errors.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"
#include "system/files.hpp"
#include "system/log.hpp"
#include "tournament/publish/feedback.hpp"
#include "tournament/publish/site.hpp"

namespace tankyard::arena {
namespace {

constexpr double least_default_megabytes = 25;
constexpr double default_megabytes_per_entrant = 0.1;
constexpr double max_budget_megabytes = 2000;

bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder) {
    // The "x" takes the place of a closing slash, which would count as a part.
    const auto resolved = [](const std::filesystem::path& one) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(one) / "x").parent_path();
    };
    return is_within(resolved(path), resolved(folder));
}

class PublishCommand : public Command {
public:
    Help help() const override {
        return {"publish",
                "Make a web site of a tournament, with battles to watch, and feedback for each entrant",
                {"tankyard publish cup.db site/", "tankyard publish cup.db site/ --private feedback/"}};
    }

    void declare(Arguments& arguments) override {
        using Text = const std::string&;
        arguments.positional("DB", "A file from `tournament --db` or `merge`", database_);
        arguments.positional("DIR", "The folder for the site, which holds nothing private", site_);
        arguments.option("--private", "DIR", "Also write each entrant's feedback and grades.xlsx here",
                         Arguments::store(private_));
        arguments.option(
            "--budget", "MB",
            "The most that the battles may take (default 25, or 0.1 for each entrant if more)",
            [this](Text text) { megabytes_ = parse_real(text, 0, max_budget_megabytes, "--budget"); });
        arguments.option("--run", "N", "Publish this run of `rankings --runs`, not the latest",
                         [this](Text text) { run_ = parse_int(text, 1, INT32_MAX, "--run"); });
        arguments.option("-j,--jobs", "N", "Battles to play again at once (default: one on each core)",
                         [this](Text text) { play_.jobs = parse_int(text, 1, 1024, "--jobs"); });
        arguments.flag("--trusted", "Play them without the sandbox", play_.trusted);
        arguments.flag("--json", "Print what was written as JSON", json_);
    }

    int run() override {
        Database database(database_, Database::Access::read);
        const OutputFolder site(site_);
        site.require_free("index.html");
        const std::optional<OutputFolder> feedback = private_folder();
        if (lies_in(std::filesystem::absolute(database_).parent_path(), site_))
            log_warning(in_quotes(database_) +
                        " lies in the site's folder, and holds the entrants' programs; do not upload it");
        if (run_) database.select_run(*run_);
        database.check_pages();
        const PublishedRun published(database);

        const std::vector<ChosenBattle> battles = filmed_battles(published, database);
        const PublishedFiles pages = site_files(published, battles);
        const PublishedFiles private_pages = feedback ? feedback_files(published, battles) : PublishedFiles{};
        site.write(pages);
        if (feedback) feedback->write(private_pages);
        tell(published, battles.size(), pages);
        return 0;
    }

private:
    std::optional<OutputFolder> private_folder() const {
        if (private_.empty()) return std::nullopt;
        OutputFolder folder(private_);
        if (lies_in(private_, site_))
            throw InputError("--private would put the feedback in the public site; name a folder outside " +
                             in_quotes(site_));
        folder.require_free("grades.xlsx");
        return folder;
    }

    std::vector<ChosenBattle> filmed_battles(const PublishedRun& published, const Database& database) const {
        const double usual =
            std::max(least_default_megabytes,
                     default_megabytes_per_entrant * static_cast<double>(published.histories.size()));
        const auto budget = static_cast<uint64_t>(megabytes_.value_or(usual) * 1e6);
        std::vector<ChosenBattle> battles = choose_battles(published, budget);
        if (!battles.empty())
            log_info("Playing " + counted(battles.size(), "battle") + " again for the site");
        const Interrupt interrupt;
        film_battles(battles, published.plan(), database, budget, play_, interrupt.token());
        return battles;
    }

    void tell(const PublishedRun& published, size_t battles, const PublishedFiles& pages) const {
        size_t bytes = 0;
        for (const auto& [name, content] : pages) bytes += content.size();
        const std::string index = std::filesystem::path(site_) / "index.html";
        const std::string grades = private_ / "grades.xlsx";
        const size_t bots = published.plan().entrants.size();
        if (json_)
            return print_json({{"index", index},
                               {"bots", bots},
                               {"battles", battles},
                               {"bytes", bytes},
                               {"grades", private_.empty() ? Json() : Json(grades)}});
        print(fmt::format("{}: {} and {} to watch, in {:.1f} MB\n", printable(index), counted(bots, "bot"),
                          counted(battles, "battle"), static_cast<double>(bytes) / 1e6));
        if (!private_.empty())
            print(fmt::format("{}: {}, each with a page of feedback beside it\n", printable(grades),
                              counted(bots + published.plan().rejected.size(), "row")));
    }

    std::string database_;
    std::string site_;
    std::filesystem::path private_;
    std::optional<double> megabytes_;
    std::optional<int> run_;
    PlayOptions play_;
    bool json_ = false;
};

const Registered<PublishCommand> publish_command;

}  // namespace
}  // namespace tankyard::arena
