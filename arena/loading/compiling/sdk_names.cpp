#include "loading/compiling/sdk_names.hpp"

namespace tankyard::arena {

std::vector<std::string> headers_declaring(std::string_view name) {
    if (name == "bt") return {"tankyard/bt.hpp", "tankyard/bt/all.hpp", "tankyard/bt/xml.hpp"};
    if (name == "testing") return {"tankyard/testing.hpp"};
    static constexpr std::pair<std::string_view, const char*> declarations[] = {
#include "sdk_names.inc"
    };
    std::vector<std::string> headers;
    for (const auto& [declared, header] : declarations) {
        if (declared == name) headers.emplace_back(header);
    }
    return headers;
}

}  // namespace tankyard::arena
