// Where a student works through the missions: a bot for each, and a record of progress.
#pragma once

#include <map>
#include <set>

#include "loading/missions/mission.hpp"

namespace tankyard::arena {

/// It never changes a file but its own record.
class StudentFolder {
public:
    /// The one to use when none is named: this folder, its missions/, or the nearest above. Failing those,
    /// a new missions/.
    static std::filesystem::path nearest();

    /// Makes nothing yet. InputError if the record is damaged or too new.
    explicit StudentFolder(std::filesystem::path folder);

    std::filesystem::path bot_for(const Mission& mission) const;
    bool has_passed(const Mission& mission) const { return passed_.contains(mission.name); }
    bool has_begun(const Mission& mission) const;

    /// The one that was begun last if it is still open, or else the next that is not passed. Null after the
    /// last.
    const Mission* present() const;

    /// Makes it the present one, and writes its starter and lesson unless they are there.
    void begin(const Mission& mission);
    void pass(const Mission& mission);
    /// Gives how many of its hints the student has now asked for.
    size_t take_hint(const Mission& mission);

private:
    void save() const;

    std::filesystem::path folder_;
    std::set<std::string> passed_;
    std::map<std::string, size_t> hints_;
    std::string present_;
};

}  // namespace tankyard::arena
