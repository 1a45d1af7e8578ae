// The plugin behind every .xml bot. The arena hands it the tree's files.
#include <tankyard/bt/xml.hpp>

namespace {

using namespace tankyard;

class XmlBot : public bt::TreeBot {
public:
    XmlBot() {
        try {
            set_tree(bt::build_tree(given_document(), bt::tank_nodes(), *this));
        } catch (const bt::Error& mistake) {
            // A mistake in the XML is no uncaught exception to its author.
            detail::Access::link(*this).add_text(TANKYARD_OUTPUT_ERROR, mistake.what());
        }
    }

private:
    static bt::XmlDocument given_document() {
        const std::vector<detail::SetupFile> files = detail::setup_files();
        if (files.empty()) throw bt::Error("this plugin runs trees; name a tree's .xml file as the bot");
        return {std::string(files.front().name), [&](const std::string& name) {
                    for (const detail::SetupFile& file : files) {
                        if (file.name == name) return std::string(file.text);
                    }
                    throw bt::Error("cannot read " + bt::detail::in_quotes(name));
                }};
    }
};

}  // namespace

TANKYARD_BOT(XmlBot)
