#include "web/page.hpp"

#include <initializer_list>

#include "web/art_script.hpp"

namespace tankyard::arena {
namespace {

std::string web_files(std::initializer_list<std::string_view> names) {
    static const std::map<std::string_view, std::string_view> files{
#include <web_files.inc>
    };
    std::string text;
    for (const std::string_view name : names) text += files.at(name);
    return text;
}

std::string page_style() {
    return web_files({"styles/page.css", "styles/report.css", "styles/charts.css", "styles/viewer.css"});
}

std::string viewer_script() {
    return web_files({"viewer/frames.js"}) + art_script() +
           web_files({"viewer/paint.js", "viewer/tank_art.js", "viewer/effect_art.js", "viewer/field_art.js",
                      "viewer/panels.js", "viewer/player.js", "viewer/links.js", "viewer/controls.js"});
}

std::string report_script() {
    return web_files({"report/standings.js", "report/heat_map.js"});
}

Html script_of(const Page& page, std::string_view name, const std::string& code) {
    if (page.site_root) return html("<script src=\"{}assets/{}\"></script>\n", *page.site_root, name);
    return html("<script>\n{}</script>\n", Html{code});
}

}  // namespace

Html filled(std::string_view name, const std::map<std::string_view, Html>& slots) {
    const std::string pattern = web_files({"pages/" + std::string(name)});
    Html whole;
    std::string_view rest = pattern;
    for (size_t open = rest.find("{{"); open != rest.npos; open = rest.find("{{")) {
        const size_t close = rest.find("}}", open);
        whole.text += rest.substr(0, open);
        whole += slots.at(rest.substr(open + 2, close - open - 2));
        rest.remove_prefix(close + 2);
    }
    whole.text += rest;
    return whole;
}

std::string page_text(const Page& page) {
    const Html style = page.site_root ? html(
                                            "<link rel=\"stylesheet\" href=\"{0}assets/site.css\">\n"
                                            "<link rel=\"icon\" href=\"{0}assets/icon.svg\">",
                                            *page.site_root)
                                      : html("<style>\n{}</style>", Html{page_style()});
    Html scripts;
    if (page.has_standings) scripts += script_of(page, "report.js", report_script());
    if (page.has_viewer) scripts += script_of(page, "viewer.js", viewer_script());
    // Within a page, a picture needs no namespace.
    std::string logo = web_files({"pages/icon.svg"});
    logo.replace(0, logo.find("viewBox"), "<svg aria-hidden=\"true\" ");
    return filled("page.html", {{"title", escaped(page.title)},
                                {"style", style},
                                {"logo", {logo}},
                                {"navigation", page.navigation},
                                {"body", page.body},
                                {"scripts", scripts}})
        .text;
}

std::map<std::string, std::string> site_assets() {
    return {{"assets/site.css", page_style()},
            {"assets/icon.svg", web_files({"pages/icon.svg"})},
            {"assets/report.js", report_script()},
            {"assets/viewer.js", viewer_script()}};
}

}  // namespace tankyard::arena
