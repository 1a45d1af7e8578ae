#include "loading/stored_code.hpp"

#include "runtime/java/robot_code.hpp"
#include "runtime/native/plugin_image.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace tankyard::arena {

std::shared_ptr<const BotCode> code_from_stored(std::string_view kind, std::string bytes,
                                                const std::string& shown_as) {
    if (kind == "plugin")
        return std::make_shared<PluginImage>(PluginImage::from_stored(std::move(bytes), shown_as));
    if (kind == RobotCode::kind_name) return std::make_shared<RobotCode>(RobotCode::from_stored(bytes));
    throw InputError(in_quotes(shown_as) + " is a bot of the unknown kind " + in_quotes(kind) +
                     "; upgrade Tankyard");
}

}  // namespace tankyard::arena
