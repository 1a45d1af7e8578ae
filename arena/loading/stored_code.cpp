#include "loading/stored_code.hpp"

#include "runtime/java/robot_code.hpp"
#include "runtime/native/plugin_image.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace tankyard::arena {

std::shared_ptr<const BotCode> code_from_stored(std::string_view kind, std::string bytes,
                                                const std::string& shown_as) {
    if (kind == PluginImage::kind_name || kind == PluginImage::kind_on_system_heap) {
        PluginImage plugin = PluginImage::from_stored(std::move(bytes), shown_as);
        return std::make_shared<PluginImage>(kind == plugin.kind() ? std::move(plugin)
                                                                   : plugin.on_system_heap());
    }
    if (kind == RobotCode::kind_name) return std::make_shared<RobotCode>(RobotCode::from_stored(bytes));
    throw InputError(in_quotes(shown_as) + " is a bot of the unknown kind " + in_quotes(kind) +
                     "; upgrade Tankyard");
}

}  // namespace tankyard::arena
