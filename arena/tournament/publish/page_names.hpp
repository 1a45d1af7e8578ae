// The file names of people's pages.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace tankyard::arena {

/// Gives names that are safe in an address and on any disk, and that never pass from one owner to another:
/// "zoe-o-neil.html" belongs for good to whoever was first, alone, to be called "Zoë O'Neil". A namesake, or
/// one whose name cannot be spelt in the file's, gets a code as well: "zoe-o-neil_3fa94c17.html".
class PageNames {
public:
    struct Owner {
        /// The same in every run.
        std::string key;
        std::string name;
    };

    /// A file that is linked to should be named in ASCII, which survives any way of copying it. Without the
    /// `secret`, a code says nothing of its key.
    explicit PageNames(bool ascii, std::string secret = "") : ascii_(ascii), secret_(std::move(secret)) {}

    /// For each run, oldest first.
    void note_run(const std::vector<Owner>& owners);

    std::string file_for(const Owner& owner) const;

private:
    std::string stem_of(const std::string& name) const;

    bool ascii_;
    std::string secret_;
    /// By stem, the key of its owner; empty if several wanted it at once.
    std::map<std::string, std::string> keys_;
};

}  // namespace tankyard::arena
