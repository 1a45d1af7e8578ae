#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "window/ui/box.hpp"
#include "window/ui/keys.hpp"

namespace tankyard::arena::window {

std::filesystem::path home_folder();

/// With the home folder for each `~` that starts a path: at the start, or after the `+` or `=` of a BOT.
std::string with_home_expanded(std::string_view typed);

/// A browser of folders, over the rest of the screen.
class FileDialog {
public:
    enum class Purpose { open_file, open_file_or_folder, save_file, make_folder };

    struct Request {
        std::string title;
        /// On the button.
        std::string verb;
        Purpose purpose = Purpose::open_file;
        /// What a file is, in words. Those that get nothing are not listed.
        std::function<std::string_view(const std::filesystem::path&)> describe;
        /// Called once the dialog has closed.
        std::function<void(const std::filesystem::path&)> chosen;
        /// The name on offer. A file that is saved always gets its extension.
        std::string name{};
    };

    /// In the folder where it was last, or else the current one.
    void open(Request request);
    bool is_open() const { return request_.has_value(); }
    void frame(const Keys& keys);

private:
    struct Entry {
        bool is_file = false;
        std::string name;
        std::string_view kind;
    };

    void enter(const std::filesystem::path& folder);
    void places(Box box);
    void listing(Box box);
    void accept();

    std::optional<Request> request_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string typed_;
    std::string problem_;
    /// An existing file that the user has been warned of.
    std::filesystem::path replacing_;
    bool wants_focus_ = false;
    bool wants_accept_ = false;
};

}  // namespace tankyard::arena::window
