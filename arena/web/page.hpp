// Whole pages, from the .html, .css and .js files of this folder.
#pragma once

#include <map>
#include <optional>

#include "web/html.hpp"

namespace tankyard::arena {

/// A template of pages/, with each {{slot}} replaced.
Html filled(std::string_view name, const std::map<std::string_view, Html>& slots);

struct Page {
    std::string title;
    Html body;
    /// Links for the bar at the top.
    Html navigation{};
    bool has_standings = false;
    bool has_viewer = false;
    /// For a page of a site, the way up to its root: "" or "../". Any other page holds all that it needs.
    std::optional<std::string> site_root{};
};

std::string page_text(const Page& page);

/// The files that a site's pages share, by their paths in it.
std::map<std::string, std::string> site_assets();

}  // namespace tankyard::arena
