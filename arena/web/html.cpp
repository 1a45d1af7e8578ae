#include "web/html.hpp"

#include "support/text.hpp"

namespace tankyard::arena {

Html escaped(std::string_view text) {
    std::string safe;
    for (const char byte : printable_lines(text)) {
        switch (byte) {
            case '&': safe += "&amp;"; break;
            case '<': safe += "&lt;"; break;
            case '>': safe += "&gt;"; break;
            case '"': safe += "&quot;"; break;
            default: safe += byte;
        }
    }
    return {safe};
}

Html isolated(std::string_view name) {
    return html("<bdi>{}</bdi>", name);
}

Html notice(const Html& words) {
    return words.empty() ? words : html("<p class=\"notice\">{}</p>\n", words);
}

Html section(std::string_view id, std::string_view title, const Html& body) {
    return body.empty() ? body : html("<section id=\"{}\">\n<h2>{}</h2>\n{}</section>\n", id, title, body);
}

}  // namespace tankyard::arena
