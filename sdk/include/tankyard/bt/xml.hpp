// Trees in BehaviorTree.CPP's XML format 4. This needs pugixml: in CMake, link tankyard::xml.
#pragma once

#include <tankyard/bt/detail/xml_builder.hpp>
#include <tankyard/bt/detail/xml_parameters.hpp>
#include <tankyard/bt/tank_nodes.hpp>

namespace tankyard::bt {

/// The main tree of `document`. An entry that it reads and no node writes must be on `board` already. Throws
/// Error, with the file and the line.
inline NodePtr build_tree(const XmlDocument& document, const Registry& nodes, Blackboard& board) {
    return detail::XmlBuilder(document, nodes).build(board, {});
}

/// For a constructor. The same on the bot's blackboard, and the main tree's ports become the bot's
/// parameters.
inline NodePtr build_tree(const XmlDocument& document, const Registry& nodes, TreeBot& bot) {
    const std::vector<XmlDocument::Setting> ports = document.settings(document.main());
    std::vector<XmlDocument::Setting> chosen = ports;
    for (XmlDocument::Setting& setting : chosen) setting.value = detail::chosen_value(setting);
    NodePtr root = detail::XmlBuilder(document, nodes).build(bot.blackboard(), chosen);
    detail::Scope& scope = *detail::BoardAccess::scope(bot.blackboard());
    for (const XmlDocument::Setting& port : ports)
        detail::declare_parameter(port, *scope.slot(port.name, false));
    return root;
}

/// For a constructor: the tree in a file of the bot's data folder.
inline NodePtr load_tree(TreeBot& bot, const std::string& file, const Registry& nodes = tank_nodes()) {
    const auto read = [&](const std::string& name) {
        if (auto bytes = bot.read_data(name)) return std::move(*bytes);
        throw Error("cannot read " + detail::in_quotes(name) +
                    "; put it in the folder NAME.data beside the bot");
    };
    return build_tree(XmlDocument(file, read), nodes, bot);
}

/// A `<TreeNodesModel>` of the nodes that editors do not know already, as a file that they can import.
[[gnu::cold]] inline std::string node_model(const Registry& nodes) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("root");
    root.append_attribute("BTCPP_format") = "4";
    pugi::xml_node model = root.append_child("TreeNodesModel");
    for (const NodeType& type : nodes.types()) {
        if (type.standard) continue;
        pugi::xml_node node =
            model.append_child(std::string(detail::kind_tags[static_cast<size_t>(type.kind)]).c_str());
        node.append_attribute("ID") = type.name.c_str();
        node.append_attribute("description") = type.description.c_str();
        for (const PortModel& port : Registry::ports_of(type)) {
            pugi::xml_node element = node.append_child(port.output ? "output_port" : "input_port");
            element.append_attribute("name") = port.name.c_str();
            if (!port.type.empty()) element.append_attribute("type") = port.type.c_str();
            if (!port.default_value.empty()) element.append_attribute("default") = port.default_value.c_str();
            element.text() = port.description.c_str();
        }
    }
    struct Writer final : pugi::xml_writer {
        void write(const void* bytes, size_t size) override {
            text.append(static_cast<const char*>(bytes), size);
        }
        std::string text;
    } writer;
    document.save(writer, "  ");
    return std::move(writer.text);
}

}  // namespace tankyard::bt
